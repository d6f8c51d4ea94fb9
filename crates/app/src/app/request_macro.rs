//! Makes, from one table, the type of the requests, the types of their replies and their dispatch.

/// Each group says who may ask, and what its requests change:
///
/// - `open` is for anybody at the PC. In a `guarded` group, the app is an `Instructor`.
/// - `reads` change nothing, and `writes(Changed)` tell the classroom what they changed. Writes that
///   go through the classroom's desk wake their viewers themselves, and have `Nothing` more to say.
macro_rules! requests {
    (
        |$app:ident, $viewer:ident|
        $($access:ident $effect:ident $(($changed:ident))? {
            $($name:ident($($field:ident: $type:ty),* $(,)?) -> $reply:ty = $work:expr;)*
        })*
    ) => {
        #[derive(Debug, serde::Deserialize, ts_rs::TS)]
        #[serde(tag = "type")]
        #[allow(non_camel_case_types)]
        pub enum Request { $($($name { $($field: $type),* },)*)* }

        /// Exists to give the screens each reply's type.
        #[derive(ts_rs::TS)]
        #[allow(dead_code)]
        pub(crate) struct Replies { $($($name: $reply,)*)* }

        impl Request {
            pub fn name(&self) -> &'static str {
                match self { $($(Request::$name { .. } => stringify!($name),)*)* }
            }

            /// None for a read.
            pub(crate) fn changes(&self) -> Option<Changed> {
                match self {
                    $($(Request::$name { .. })|* => requests!(@changes $effect $($changed)?),)*
                }
            }

            pub fn is_read(&self) -> bool {
                self.changes().is_none()
            }
        }

        impl App {
            fn dispatch(&self, $viewer: &ViewerId, request: Request) -> Result<Box<RawValue>> {
                match request {
                    $($(Request::$name { $($field),* } => {
                        #[allow(unused_variables)]
                        let $app = requests!(@as $access self $viewer);
                        let reply: Result<$reply> = $work;
                        serde_json::value::to_raw_value(&reply?).map_err(Error::bug)
                    })*)*
                }
            }
        }
    };
    (@as open $app:ident $viewer:ident) => { $app };
    (@as guarded $app:ident $viewer:ident) => { $app.instructor($viewer)? };
    (@changes reads) => { None };
    (@changes writes $changed:ident) => { Some(Changed::$changed) };
}

pub(super) use requests;
