#include "shipyard/turning.hpp"

#include "twinwake/storage/ships.hpp"

namespace twinwake::ui {
namespace {

constexpr input::MenuAction swingShape = input::MenuAction::Extra2;
constexpr input::MenuAction tipShape = input::MenuAction::Extra3;

} // namespace

void addTurningHints(Hints& hints) {
    hints.insert(hints.end() - 1, {{swingShape, "Swing nose"}, {tipShape, "Tip nose"}});
}

bool turnIfAsked(Frame& frame, Services& services, std::string_view shape) {
    using enum model::Axis;
    if (!frame.pressed(swingShape) && !frame.pressed(tipShape)) return false;
    const model::Facing facing =
        frame.pressed(swingShape) ? model::Facing{PlusX, PlusY} : model::Facing{MinusY, PlusZ};
    frame.sound.play(audio::Cue::MenuAccept);
    frame.attempt([&] { turnShip(services.resources.library(), shape, facing); });
    services.resources.reloadShips();
    return true;
}

} // namespace twinwake::ui
