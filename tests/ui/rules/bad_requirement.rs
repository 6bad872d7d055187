framedata::rules! {
    Lists {
        hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], scaling: [],
        slots { dash { class: utility } }
        require { light_links_medium: [airborne], projectile: [dash, shot], min_recovery: -1 }
        waivable: [min_recovery],
    }
}

// Broken rules give a fighter no errors of its own.
framedata::fighter! { QUIET for Lists { dash { clip: swing, duration: 9 } } }

fn main() {
    let _ = QUIET.slot(ListsSlot::Dash);
}
