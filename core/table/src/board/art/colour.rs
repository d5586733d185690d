/// sRGB, as 0xAARRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(u32);

pub const fn rgb(code: u32) -> Colour {
    Colour(0xFF00_0000 | code)
}

pub const BLACK: Colour = rgb(0x000000);
pub const WHITE: Colour = rgb(0xFFFFFF);
pub const GOLD: Colour = rgb(0xF2C14E);
pub const OLD_GOLD: Colour = rgb(0xC48A1E);

impl Colour {
    pub fn alpha(self, alpha: f64) -> Self {
        Self(self.0 & 0xFF_FFFF | ((alpha * 255.0) as u32) << 24)
    }

    /// This colour, `part` of the way to `other`.
    pub fn mix(self, other: Self, part: f64) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|channel| {
            (f64::from(from[channel]) * (1.0 - part) + f64::from(to[channel]) * part + 0.5) as u8
        })))
    }

    pub fn argb(self) -> i32 {
        self.0.cast_signed()
    }
}
