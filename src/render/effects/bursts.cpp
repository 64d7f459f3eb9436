#include "effects/bursts.hpp"

namespace twinwake::render {
namespace {

using Form = ParticleKind::Form;

constexpr Colour whiteHot{255, 252, 230};
constexpr Colour flame{255, 128, 44};
constexpr Colour burntOut{220, 40, 16, 0};

constexpr ParticleKind spark{.form = Form::Streak,
                             .shortestLife = 16,
                             .longestLife = 44,
                             .scatter = 10,
                             .drag = 0.04F,
                             .firstRadius = 2.2F,
                             .lastRadius = 0.6F,
                             .colours = {whiteHot, flame, burntOut},
                             .glows = true};

constexpr ParticleKind exhaust{
    .shortestLife = 70,
    .longestLife = 120,
    .scatter = 0.16F,
    .firstRadius = 4,
    .lastRadius = 9,
    .colours = {Colour{255, 220, 140}, Colour{170, 130, 120, 110}, Colour{110, 120, 140, 0}}};

constexpr ParticleKind spray{.form = Form::Streak,
                             .shortestLife = 14,
                             .longestLife = 34,
                             .scatter = 4,
                             .drag = 0.03F,
                             .firstRadius = 1.3F,
                             .lastRadius = 0.6F,
                             .colours = {whiteHot, Colour{150, 220, 255}, Colour{60, 110, 255, 0}},
                             .glows = true};

constexpr ParticleKind glitter{.shortestLife = 60,
                               .longestLife = 130,
                               .scatter = 9,
                               .drag = 0.03F,
                               .firstRadius = 4,
                               .lastRadius = 2,
                               .colours = {whiteHot, Colour{255, 200, 90}, Colour{255, 170, 50, 0}},
                               .glows = true};

// An explosion's figures are for a hull of radius 100, and are scaled to the real one.

constexpr ParticleKind fireball{
    .form = Form::Glow,
    .shortestLife = 50,
    .longestLife = 130,
    .scatter = 3.4F,
    .drag = 0.03F,
    .firstRadius = 70,
    .lastRadius = 190,
    .colours = {Colour{255, 226, 170, 220}, Colour{255, 96, 30, 130}, burntOut},
    .flashes = true};

constexpr ParticleKind shockWave{.form = Form::Ring,
                                 .shortestLife = 96,
                                 .longestLife = 96,
                                 .firstRadius = 40,
                                 .lastRadius = 520,
                                 .colours = {whiteHot, faded(flame, 0.6F), burntOut}};

constexpr ParticleKind blast{.form = Form::Streak,
                             .shortestLife = 40,
                             .longestLife = 130,
                             .scatter = 11,
                             .drag = 0.022F,
                             .firstRadius = 2.5F,
                             .lastRadius = 1,
                             .colours = {whiteHot, flame, burntOut},
                             .glows = true};

constexpr ParticleKind ember{.shortestLife = 160,
                             .longestLife = flight::explosionLength.raw,
                             .scatter = 2.6F,
                             .drag = 0.007F,
                             .firstRadius = 3,
                             .lastRadius = 1.5F,
                             .colours = {Colour{255, 230, 90}, Colour{255, 110, 30}, burntOut},
                             .glows = true};

constexpr ParticleKind hullPiece{.form = Form::Shard,
                                 .shortestLife = 280,
                                 .longestLife = flight::explosionLength.raw,
                                 .scatter = 0.5F,
                                 .drag = 0.004F};

constexpr std::size_t mostPieces = 40;

glm::dvec3 whereIs(const ShipEffects& ship) {
    return toGlm<double>(ship.latest.position);
}

float blastScale(const model::Mesh& mesh) {
    return std::clamp(mesh.radius / 100, 0.5F, 1.6F);
}

void shapeLike(Particle& piece, const model::Mesh& mesh, const model::Polygon& face,
               const glm::mat3& axes) {
    glm::vec3 middle{};
    for (const model::Index corner : mesh.cornersOf(face))
        if (piece.corners.add(axes * mesh.vertices[corner])) middle += piece.corners.back();
    middle /= static_cast<float>(piece.corners.size());
    for (glm::vec3& corner : piece.corners)
        corner -= middle;
    piece.position += middle;
    piece.thrown += middle * 0.022F;
    piece.paint = face.paint.colour;
}

} // namespace

void throwSparks(Particles& particles, const ShipEffects& ship) {
    const glm::dvec3 place =
        whereIs(ship) + glm::dvec3{ship.struckFrom * (ship.shielded ? 110.F : 40.F)};
    particles.emit(ship.shielded ? spray : spark, ship.shielded ? 6 : 18, place, ship.moved);
}

void leaveTrail(Particles& particles, const ShipEffects& missile) {
    particles.emit(exhaust, 1, whereIs(missile) - glm::dvec3{missile.axes[2] * 50.F}, {});
}

void showMoves(Particles& particles, const ShipEffects& ship, flight::Moves moves) {
    if (moves.has(flight::Move::Drift)) particles.emit(spray, 1, whereIs(ship), ship.moved * 0.4F);
    if (moves.has(flight::Move::Ride) || moves.has(flight::Move::Twin))
        particles.emit(spray, 1, whereIs(ship) + glm::dvec3{ship.axes[2] * 70.F}, {});
}

void burst(Particles& particles, const Vector& place, bool mine) {
    particles.emit(spark, mine ? 24 : 3, toGlm<double>(place), {});
    if (mine) particles.emit(shockWave, 1, toGlm<double>(place), {}, 0.5F);
}

void throwGlitter(Particles& particles, const Vector& place) {
    particles.emit(glitter, 36, toGlm<double>(place), {});
}

void throwFireball(Particles& particles, const ShipEffects& ship, const model::Mesh& mesh) {
    particles.emit(fireball, 9, whereIs(ship), ship.moved, blastScale(mesh));
}

void breakUp(Particles& particles, const ShipEffects& ship, const model::Mesh& mesh,
             const flight::Party& who) {
    const float scale = blastScale(mesh);
    const int plenty = static_cast<int>(40 * scale);
    const glm::dvec3 centre = whereIs(ship);

    const std::size_t stride = mesh.faces.size() / mostPieces + 1;
    for (std::size_t face = 0; face < mesh.faces.size(); face += stride) {
        for (Particle& piece : particles.emit(hullPiece, 1, centre, ship.moved, scale)) {
            shapeLike(piece, mesh, mesh.faces[face], ship.axes);
            piece.wreckOf = who.family;
            piece.seat = who.seat;
        }
    }
    for (Particle& wave : particles.emit(shockWave, 1, centre, ship.moved, scale))
        wave.spinAxis = glm::normalize(ship.axes[1] + ship.struckFrom * 0.45F);
    particles.emit(blast, plenty, centre, ship.moved, scale);
    particles.emit(ember, plenty, centre, ship.moved, scale);
}

} // namespace twinwake::render
