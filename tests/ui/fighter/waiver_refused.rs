include!("../game.rs");

framedata::fighter! {
    WAIVERS for Game {
        #[allow(light_on_block, reason = "it passes")]
        jab {}
        #[allow(point_blank, reason = "not in `waivable`")]
        move short { class: light, advance: -1 }
        #[allow(min_recovery, reason = "never waivable")]
        move fast { class: light }
        #[allow(light_on_block, reason = "")]
        move silent { class: light, on_block: -9 }
    }
}

fn main() {}
