#include "sky/backdrop.hpp"

#include "sky/nebulae.hpp"
#include "sky/recent.hpp"
#include "sky/seamarks.hpp"
#include "sky/stars.hpp"

namespace twinwake::render {
namespace {

struct Backdrop {
    Nebulae nebulae;
    Stars stars;
    SeamarkPicture coarse, fine;

    explicit Backdrop(const game::ArenaLook& look)
        : nebulae{look}, stars{static_cast<std::uint32_t>(look.seed)}, coarse{look, Grain::Coarse},
          fine{look, Grain::Fine} {}
};

} // namespace

void drawBackdrop(const Outlook& outlook, const game::ArenaLook& look, bool plain) {
    const auto backdrop = recent<Backdrop>(look);
    backdrop->nebulae.draw(outlook, plain);
    backdrop->stars.draw(outlook);
    (grainOf(outlook.projector) == Grain::Fine ? backdrop->fine : backdrop->coarse).draw(outlook);
}

} // namespace twinwake::render
