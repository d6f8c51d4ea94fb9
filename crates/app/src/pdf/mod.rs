//! Paragraphs, tables and page breaks on A4. Every document is built from this, in points.

mod flow;
mod picture;
mod render;
mod text;

pub(crate) use flow::{Flow, MARGIN, TEXT_WIDTH};
pub(crate) use picture::Picture;
pub(crate) use render::{Page, Shape, render};
pub(crate) use text::{Style, wrap, wrapped_height};

pub(crate) const A4_WIDTH: f32 = 595.28;
pub(crate) const A4_HEIGHT: f32 = 841.89;

/// The thickness of rules and outlines.
pub(crate) const HAIRLINE: f32 = 0.6;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub(crate) fn frame(x: f32, y: f32, width: f32, height: f32) -> Frame {
    Frame {
        x,
        y,
        width,
        height,
    }
}
