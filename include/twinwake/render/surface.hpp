#pragma once

#include "twinwake/model/library.hpp"
#include "twinwake/render/effects.hpp"
#include "twinwake/render/options.hpp"
#include "twinwake/surface/world.hpp"

#include <memory>

namespace twinwake::render {

class Terrain;

/// What the picture remembers of one craft.
struct CraftEffects {
    Pose earlier, latest; ///< A tick apart.
    float power{};        ///< The engines' share of full thrust, smoothed.
    float exhaustOwed{};  ///< The part of a particle left over from the latest tick.
    surface::Wake wake;   ///< A replay's track does not hold the craft's own.
    Fade struck;
    Label message;
    Fade messageTime;
};

/// Everything on a planet that is only for show. It watches the world and never touches it.
class SurfaceEffects {
public:
    /// Surveys the world's planet, which takes a frame or two. It keeps what it needs.
    SurfaceEffects(const surface::World& world, const surface::Rules& rules,
                   const model::Library& meshes);

    /// Call after every tick, with that tick's events.
    void observe(const surface::World& world, std::span<const surface::Event> events);
    /// Replaces a seat's message line. Crashes, landings and low fuel say themselves.
    void say(flight::SeatIndex seat, std::string_view text, Ticks length = seconds(3));
    /// Forgets all but the planet: for a seek in a replay.
    void reset(const surface::World& world);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const CraftEffects& of(flight::SeatIndex seat) const { return craft_[seat]; }
    [[nodiscard]] const Particles& particles() const { return particles_; }

private:
    void follow(const surface::World& world, flight::SeatIndex seat);
    void answer(const surface::World& world, const surface::Event& event);
    void explode(const Vector& place, int clusters);
    void tellOfWreck(flight::SeatIndex seat, const Vector& place);
    void tell(const surface::World& world, const surface::Event& event);

    surface::LanderRules lander_;
    surface::RaceRules race_;
    int berths_;
    Table<surface::Owner, int> points_;
    std::shared_ptr<const Terrain> terrain_;
    std::array<CraftEffects, surface::maxCraft> craft_;
    Particles particles_;
};

/// All that one frame is drawn from. Make one each frame and draw every view from it.
struct SurfaceScene {
    const surface::World& world;
    const surface::Rules& rules;
    const SurfaceEffects& effects;
    float blend = 1; ///< How far from the tick before to the latest, 0 to 1.
    Options options;

    /// Between ticks, by `blend`.
    [[nodiscard]] Stance stanceOf(flight::SeatIndex seat) const;
    /// A clock for whatever turns, pulses or blinks. It stops when the game does.
    [[nodiscard]] float seconds() const;
};

/// What a game mode adds to a seat's instruments.
struct SurfacePanel {
    std::string_view name;     ///< Top left, beside the seat's marker.
    std::string_view headline; ///< Top right.
    std::string_view detail;   ///< Under that.
    bool lives = true;
};

/// The extent of the ground that a view drew, in tiles.
struct GroundDrawn {
    int columns{}, rows{};
};

/// The planet round one seat's craft, with no instruments.
GroundDrawn drawLandscape(const Canvas& canvas, const Rect& viewport, const SurfaceScene& scene,
                          flight::SeatIndex seat);

/// One seat's part of the screen: the landscape under its gauges, map and pointers.
void drawSurfaceSeat(const Canvas& canvas, const Rect& viewport, const SurfaceScene& scene,
                     flight::SeatIndex seat, const SurfacePanel& panel = {});

/// The map alone, about one seat: for the quarter that three views leave over.
void drawSurfaceChart(const Canvas& canvas, const Rect& area, const SurfaceScene& scene,
                      flight::SeatIndex seat);

/// Every seat, in its share of the canvas, with nothing added to the instruments.
void drawSurfaceSeats(const Canvas& canvas, const SurfaceScene& scene,
                      Split split = Split::Stacked);

/// The map stands in the bottom right corner of a view.
inline constexpr float panelMargin = 14;
[[nodiscard]] inline float mapSideIn(const Rect& view) {
    return std::min(view.height * 0.3F, 140.F);
}

} // namespace twinwake::render
