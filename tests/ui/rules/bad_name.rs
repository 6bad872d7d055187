framedata::rules! {
    Names {
        hurt_half: 1, push_width: 1,
        levels: [mid, low], unblockable: [low],
        clips: [low_kick, lowKick, self, _1, none],
        slots { jab { class: light }, jab { class: light }, reach { class: light } }
    }
}

fn main() {}
