include!("../game.rs");

framedata::fighter! {
    DAMAGE for Game {
        jab { damage: 0 }
        move healing { class: light, hits: [{ active: 1, damage: -5 }, { active: 2 }] }
        move harmless { class: light, hits: [{ active: 1, damage: 0 }, { active: 2, damage: 0 }] }
    }
}

fn main() {}
