use framedata::{fighter, rules};

rules! { Incomplete { hurt_half: 1, levels: [mid], slots {} } }

rules! {
    Names {
        hurt_half: 1, push_width: 1,
        levels: [mid, low], unblockable: [low],
        clips: [low_kick, lowKick, self, _1, none],
        slots { jab { class: light }, jab { class: light }, reach { class: light } }
    }
}

rules! {
    Blocks {
        hurt_half: -1, push_width: 1, levels: [mid], clips: [swing],
        defaults {
            light { class: heavy, level: high }
            utility { startup: 3 }
            lihgt {}
            heavy { hitbox: { x: 1, y: 1, w: 0, h: 1 }, hits: [{ hitbox: { x: 1, y: 1, w: 1, h: 0 } }] }
            special { hitbox: { x: 1, y: 1, h: 1 } }
        }
        slots {
            jab { clip: swign }
            kick { class: medium, like: jab, cancels: [fireball], numbers { juggle: 1 } }
        }
    }
}

rules! {
    Lists {
        hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], scaling: [],
        slots { dash { class: utility } }
        require { light_links_medium: [airborne], projectile: [dash, shot], min_recovery: -1 }
        waivable: [min_recovery],
    }
}

rules! { Nested for Lists { hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], slots {} } }

// Broken rules give a fighter no errors of its own.
fighter! { QUIET for Lists { dash { clip: swing, duration: 9 } } }

fn main() {
    let _ = QUIET.slot(ListsSlot::Dash);
}
