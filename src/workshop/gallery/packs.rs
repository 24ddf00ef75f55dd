//! A pack's title and picker.

use super::shots::{Shots, named};
use super::take::Take;
use crate::base::{Buttons, Frames};
use crate::content;
use crate::game::modes::Mode;
use crate::game::pack;
use crate::game::progress::Deed;
use crate::game::records::Record;
use crate::game::screens::Item;
use crate::world::Rosette;

const TEXT: &str = include_str!("../../../assets/gardens/towpath.hedge");
const CONFIG: &str = include_str!("../../../assets/gardens/cottage-lane.jsonc");

fn loaded(text: &str) -> Take {
    Take::of(content::load("pack.hedge", text.as_bytes()).expect("a sound pack"))
}

pub(super) fn packs(_: &Take) -> Shots {
    let mut begun = loaded(TEXT);
    let record = Record {
        score: 4500,
        time: Frames::seconds(13),
        rosettes: [Rosette::Swift, Rosette::Unscathed].into_iter().collect(),
        ..Record::finished()
    };
    if let Some(plot) = begun.state.plot_at(pack::place(0), &begun.drawings) {
        begun.state.progress.apply(&Deed::Finished(plot, record));
    }
    let spelt = TEXT
        .replace("Towpath", "Прогулка вдоль старого канала и обратно")
        .replace("author: Hedgebloom", "author: Ανθόκηπος")
        .replace("Lock Gates", "水门")
        .replace("Narrowboat", "Łódź");
    let levels = loaded(CONFIG).start(Mode::MyGarden);
    named([
        ("pack-title", begun.clone()),
        ("pack-modes", begun.clone().choose(Item::Play)),
        ("pack-picker", begun.start(Mode::MyGarden).tap(Buttons::UP)),
        ("pack-levels", levels.tap(Buttons::DOWN)),
        ("pack-spelt-title", loaded(&spelt)),
        ("pack-spelt-picker", loaded(&spelt).start(Mode::MyGarden)),
    ])
    .into_iter()
    .map(|(name, take)| (name, take.wait(40)))
    .collect()
}
