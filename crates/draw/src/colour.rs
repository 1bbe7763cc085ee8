//! The colours of a graph. They are chosen for a dark ground, and toned down for a light one.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

/// A corner that is not shaded by its distance, or that cannot reach the goal.
pub const PLAIN_CORNER: Colour = Colour([132, 152, 186]);
pub const UNPAINTED: Colour = Colour([62, 74, 97]);
pub const WHITE: Colour = Colour([255, 255, 255]);
pub(crate) const PLAIN_EDGE: Colour = Colour([130, 150, 185]);
pub(crate) const TRAIL_TAKEN: Colour = Colour([176, 186, 204]);
/// A cube so far away that it is one dot.
pub(crate) const CLUSTER: Colour = Colour([205, 214, 232]);
const NIGHT: Colour = Colour([14, 20, 32]);
const STARLIGHT: Colour = Colour([238, 242, 250]);

/// Okabe–Ito first, lightened. Each three make a level of the nested layout, so they differ most.
const MOVES: [Colour; Colour::MOVE_COLOURS] = [
    Colour([230, 159, 0]),
    Colour([86, 180, 233]),
    Colour([20, 190, 140]),
    Colour([240, 228, 66]),
    Colour([224, 135, 185]),
    Colour([80, 120, 255]),
    Colour([245, 100, 50]),
    Colour([170, 125, 255]),
    Colour([215, 222, 235]),
    Colour([150, 215, 70]),
    Colour([255, 80, 130]),
    Colour([70, 225, 225]),
    Colour([205, 165, 120]),
    Colour([220, 80, 230]),
    Colour([160, 235, 190]),
    Colour([125, 150, 190]),
];

/// From gold at the goal to blue at the worst case, darkening all the way.
const DISTANCES: [Colour; 5] = [
    Colour([255, 224, 102]),
    Colour([250, 163, 77]),
    Colour([226, 103, 131]),
    Colour([150, 98, 214]),
    Colour([66, 112, 226]),
];

/// Okabe–Ito, lightened to carry dark figures, with white and violet added.
const KEYS: [Colour; 9] = [
    Colour([240, 168, 20]),
    Colour([86, 180, 233]),
    Colour([40, 190, 140]),
    Colour([214, 135, 180]),
    Colour([240, 228, 66]),
    Colour([240, 125, 60]),
    Colour([105, 145, 255]),
    Colour([235, 235, 235]),
    Colour([180, 150, 255]),
];

impl Colour {
    /// More moves than this share colours, and only their names tell them apart.
    pub const MOVE_COLOURS: usize = 16;

    pub fn of_move(id: usize) -> Self {
        MOVES[id % MOVES.len()]
    }

    /// The shade of a corner that lies `moves` from the goal, where the furthest lies `worst`.
    pub fn of_distance(moves: usize, worst: usize) -> Self {
        let last = 100 * (DISTANCES.len() - 1);
        let hundredths = (moves * last / worst.max(1)).min(last);
        let from = DISTANCES[hundredths / 100];
        let to = DISTANCES[hundredths.div_ceil(100)];
        from.mixed_with(to, hundredths % 100)
    }

    /// The paint for a key of the chessboard, or for none.
    pub fn of_key(key: Option<u8>) -> Self {
        key.map_or(UNPAINTED, |key| KEYS[usize::from(key) % KEYS.len()])
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.0;
        format!("rgb({red},{green},{blue})")
    }

    /// The ink that reads best on it.
    pub fn contrasting(self) -> Self {
        if self.luma() > 120 { NIGHT } else { WHITE }
    }

    /// Its brightness, up to 255.
    fn luma(self) -> usize {
        let [red, green, blue] = self.0.map(usize::from);
        (3 * red + 6 * green + blue) / 10
    }

    fn mixed_with(self, other: Self, percent: usize) -> Self {
        Self(std::array::from_fn(|channel| {
            let own = usize::from(self.0[channel]) * (100 - percent);
            let added = usize::from(other.0[channel]) * percent;
            ((own + added) / 100) as u8
        }))
    }
}

/// The ground that a graph is drawn on. The screen is always dark, which lets faint edges add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    fn either(self, light: Colour, dark: Colour) -> Colour {
        if self == Self::Light { light } else { dark }
    }

    pub(crate) fn background(self) -> Colour {
        self.either(WHITE, NIGHT)
    }

    pub(crate) fn ink(self) -> Colour {
        self.either(NIGHT, STARLIGHT)
    }

    /// Round a disc, to part it from what lies behind.
    pub(crate) fn outline(self) -> Colour {
        self.either(UNPAINTED, NIGHT)
    }

    /// Beneath the coins of a little board.
    pub(crate) fn felt(self) -> Colour {
        self.either(WHITE, Colour([20, 27, 42]))
    }

    /// A coin that is not in a move.
    pub(crate) fn faint(self) -> Colour {
        self.either(Colour([200, 206, 217]), UNPAINTED)
    }

    /// Heads and tails.
    pub(crate) fn faces(self) -> [Colour; 2] {
        let heads = self.either(Colour([244, 192, 66]), Colour([248, 212, 106]));
        [heads, self.either(Colour([57, 70, 89]), Colour([84, 103, 138]))]
    }

    /// The opacity for a faint line. One that glows on a dark ground would be lost on white.
    pub(crate) fn visible(self, opacity: f32) -> f32 {
        if self == Self::Light { opacity.sqrt() } else { opacity }
    }

    /// A colour that a thin line can be seen in.
    #[inline]
    pub(crate) fn toned(self, colour: Colour) -> Colour {
        /// The brightest that shows well on white.
        const MAX_LUMA: usize = 140;
        match self {
            Self::Dark => colour,
            Self::Light => colour.mixed_with(NIGHT, colour.luma().saturating_sub(MAX_LUMA) / 2),
        }
    }
}
