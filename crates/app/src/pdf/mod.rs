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

pub(crate) type Colour = (u8, u8, u8);

pub(crate) const INK: Colour = (0x1d, 0x2a, 0x35);
pub(crate) const SOFT_INK: Colour = (0x55, 0x63, 0x6f);
pub(crate) const BRAND: Colour = (0x12, 0x46, 0x5a);
pub(crate) const RULE: Colour = (0xc8, 0xcd, 0xd2);
pub(crate) const PAPER: Colour = (0xf4, 0xf1, 0xea);
pub(crate) const WHITE: Colour = (0xff, 0xff, 0xff);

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
