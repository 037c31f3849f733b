//! Line icons for tools and commands.

/// An icon made of polylines on a square of side [`Self::SIDE`]. A polyline that ends where it
/// began is closed.
#[derive(Clone, Copy, Debug)]
pub struct Icon(pub &'static [&'static [[f32; 2]]]);

impl Icon {
    pub const SIDE: f32 = 16.0;
}

#[rustfmt::skip]
impl Icon {
    pub const BLANK: Self = Self(&[]);
    pub const CHECK: Self = Self(&[&[[3.0, 8.5], [6.5, 12.0], [13.0, 4.5]]]);
    pub const PLUS: Self = Self(&[&[[8.0, 3.0], [8.0, 13.0]], &[[3.0, 8.0], [13.0, 8.0]]]);
    pub const MINUS: Self = Self(&[&[[3.0, 8.0], [13.0, 8.0]]]);
    pub const CLOSE: Self = Self(&[&[[4.0, 4.0], [12.0, 12.0]], &[[12.0, 4.0], [4.0, 12.0]]]);
    pub const LEFT: Self = Self(&[&[[10.0, 4.0], [6.0, 8.0], [10.0, 12.0]]]);
    pub const RIGHT: Self = Self(&[&[[6.0, 4.0], [10.0, 8.0], [6.0, 12.0]]]);
    pub const DOWN: Self = Self(&[&[[4.0, 6.0], [8.0, 10.0], [12.0, 6.0]]]);
    pub const PLAY: Self = Self(&[&[[4.5, 3.0], [13.0, 8.0], [4.5, 13.0], [4.5, 3.0]]]);
    pub const PAUSE: Self = Self(&[&[[5.5, 3.0], [5.5, 13.0]], &[[10.5, 3.0], [10.5, 13.0]]]);
    pub const FILLED_BOX: Self = Self(&[
        &[[1.5, 3.5], [14.5, 3.5], [14.5, 12.5], [1.5, 12.5], [1.5, 3.5]],
        &[[1.5, 9.0], [7.0, 3.5]], &[[3.5, 12.5], [12.5, 3.5]], &[[9.0, 12.5], [14.5, 7.0]],
    ]);
    pub const MIRROR_LEFT_RIGHT: Self = Self(&[
        &[[8.0, 1.0], [8.0, 15.0]], &[[5.0, 5.0], [5.0, 11.0], [1.5, 8.0], [5.0, 5.0]], &[[11.0, 5.0], [14.5, 8.0], [11.0, 11.0], [11.0, 5.0]],
    ]);
    pub const MIRROR_TOP_BOTTOM: Self = Self(&[
        &[[1.0, 8.0], [15.0, 8.0]], &[[5.0, 5.0], [8.0, 1.5], [11.0, 5.0], [5.0, 5.0]], &[[5.0, 11.0], [11.0, 11.0], [8.0, 14.5], [5.0, 11.0]],
    ]);
}
