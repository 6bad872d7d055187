// One error, however many moves inherit it.
framedata::rules! {
    Healing {
        hurt_half: 1, push_width: 1, levels: [mid], clips: [swing],
        defaults {
            light {
                clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: 6, damage: -30,
                hitbox: { x: 1, y: 1, w: 1, h: 1 },
            }
        }
        slots { jab { class: light } low_jab { class: light } }
    }
}
framedata::fighter! { MEDIC for Healing { jab {} low_jab {} } }

fn main() {}
