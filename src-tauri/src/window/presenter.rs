//! The presenter's window, and which screen each of the two windows goes to.

use tauri::{Manager, Monitor, PhysicalPosition, WebviewWindow};

use super::window_builder;

pub(crate) const PRESENTER: &str = "presenter";
/// From the corner of its screen, so that a window with a frame lies wholly on it.
const INSET: i32 = 40;

/// By their places in the list of screens.
#[derive(Debug, PartialEq, Eq)]
struct Placement {
    class: usize,
    presenter: usize,
}

/// The laptop's own screen is taken to be the primary one. Mirrored screens share a corner, and are
/// one screen to the class.
fn placement(corners: &[(i32, i32)], primary: usize, current: usize) -> Option<Placement> {
    let own = corners.get(primary)?;
    let is_other = |&place: &usize| corners.get(place).is_some_and(|corner| corner != own);
    let class = [current]
        .into_iter()
        .chain(0..corners.len())
        .find(is_other)?;
    Some(Placement {
        class,
        presenter: primary,
    })
}

fn inside(monitor: &Monitor) -> PhysicalPosition<i32> {
    let corner = monitor.position();
    PhysicalPosition::new(corner.x + INSET, corner.y + INSET)
}

/// The class's screen and the presenter's, if there are two.
fn two_screens(window: &WebviewWindow) -> tauri::Result<Option<[Monitor; 2]>> {
    let monitors = window.available_monitors()?;
    let corner = |monitor: &Monitor| (monitor.position().x, monitor.position().y);
    let corners: Vec<_> = monitors.iter().map(corner).collect();
    let place_of = |monitor: Option<Monitor>| {
        let wanted = monitor.as_ref().map(corner);
        corners
            .iter()
            .position(|&one| Some(one) == wanted)
            .unwrap_or(0)
    };
    let primary = place_of(window.primary_monitor()?);
    let placed = placement(&corners, primary, place_of(window.current_monitor()?));
    Ok(placed.map(|placed| [placed.class, placed.presenter].map(|place| monitors[place].clone())))
}

/// `screen` is where it starts, as the address of the calling window has it after `#`. With one screen,
/// it opens only if the instructor `insists`. Returns whether it is open.
#[tauri::command]
pub(crate) async fn open_presenter(
    window: WebviewWindow,
    screen: String,
    insists: bool,
) -> tauri::Result<bool> {
    if let Some(open) = window.get_webview_window(PRESENTER) {
        open.unminimize()?;
        return open.set_focus().map(|()| true);
    }
    let screens = two_screens(&window)?;
    if screens.is_none() && !insists {
        return Ok(false);
    }

    let screen = screen.replace(
        |c: char| !c.is_ascii_alphanumeric() && !"=-".contains(c),
        "",
    );
    let page = format!("index.html?presenter#{screen}");
    let presenter = window_builder(window.app_handle(), PRESENTER, &page)?.build()?;
    if let Some([class, own]) = screens {
        window.set_fullscreen(false)?;
        window.unmaximize()?;
        window.set_position(inside(&class))?;
        window.set_fullscreen(true)?;
        presenter.set_position(inside(&own))?;
        presenter.maximize()?;
    }
    presenter.set_focus()?;
    Ok(true)
}

#[tauri::command]
pub(crate) async fn close_presenter(window: WebviewWindow) -> tauri::Result<()> {
    match window.get_webview_window(PRESENTER) {
        Some(presenter) => presenter.close(),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: (i32, i32) = (0, 0);
    const PROJECTOR: (i32, i32) = (1920, 0);

    #[test]
    fn the_class_gets_the_other_screen_than_the_laptops() {
        let expected = Placement {
            class: 0,
            presenter: 1,
        };
        assert_eq!(placement(&[PROJECTOR, LAPTOP], 1, 1), Some(expected));
    }

    #[test]
    fn a_window_that_was_dragged_to_a_projector_stays_on_it() {
        let placed = placement(&[LAPTOP, PROJECTOR, (-1280, 0)], 0, 2);
        assert_eq!(placed.map(|placed| placed.class), Some(2));
    }

    #[test]
    fn one_screen_or_a_mirrored_one_has_no_place_for_a_presenter() {
        assert_eq!(placement(&[LAPTOP], 0, 0), None);
        assert_eq!(placement(&[LAPTOP, LAPTOP], 0, 1), None);
        assert_eq!(placement(&[], 0, 0), None);
    }
}
