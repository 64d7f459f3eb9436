#pragma once

#include "twinwake/math/vector.hpp"

namespace twinwake {

/// Which way an object faces: the rows of the rotation from the world's frame into its own.
struct Orientation {
    Direction side = rightward; ///< The pilot's right: roof x nose.
    Direction roof = upward;
    Direction nose = forward;

    constexpr bool operator==(const Orientation&) const = default;

    static constexpr void fields(auto& field) {
        field("side", &Orientation::side);
        field("roof", &Orientation::roof);
        field("nose", &Orientation::nose);
    }
};

struct Pose {
    Vector position;
    Orientation orientation;

    constexpr bool operator==(const Pose&) const = default;

    static constexpr void fields(auto& field) {
        field("position", &Pose::position);
        field("orientation", &Pose::orientation);
    }
};

/// A turn of any size, held as its sine and cosine.
struct Turn {
    Ratio sine, cosine;
};

[[nodiscard]] Turn turnOf(Angle angle);

/// One tick's turn, of at most 1/16 radian: third-order series are enough, as TIDY mops up.
[[nodiscard]] constexpr Turn smallTurn(Angle angle) {
    const Ratio a = Ratio::fromRaw(angle.raw);
    const Ratio squared = a * a;
    return {a - a * squared / 6, unity - squared / 2};
}

/// Swings `from` towards `towards`, which is at right angles to it and swings on ahead.
constexpr void swing(Direction& from, Direction& towards, Turn turn) {
    const auto pair = [turn](Ratio& a, Ratio& b) {
        constexpr std::int64_t half = Ratio::rawPerUnit / 2;
        const std::int64_t first = a.raw;
        const std::int64_t second = b.raw;
        a = Ratio::fromRaw((first * turn.cosine.raw + second * turn.sine.raw + half) >> 30);
        b = Ratio::fromRaw((second * turn.cosine.raw - first * turn.sine.raw + half) >> 30);
    };
    pair(from.x, towards.x);
    pair(from.y, towards.y);
    pair(from.z, towards.z);
}

/// Positive drops the right wing.
constexpr void roll(Orientation& frame, Turn turn) {
    swing(frame.roof, frame.side, turn);
}

/// Positive raises the nose.
constexpr void pitch(Orientation& frame, Turn turn) {
    swing(frame.nose, frame.roof, turn);
}

/// Positive moves the nose to the right.
constexpr void yaw(Orientation& frame, Turn turn) {
    swing(frame.nose, frame.side, turn);
}

/// TIDY: makes a frame that has drifted a little orthonormal again, keeping its heading.
void tidy(Orientation& frame);

/// The frame that points along `nose` with its roof as near to `roughRoof` as it can be.
[[nodiscard]] Orientation facing(const Direction& nose, const Direction& roughRoof = upward);

/// A world offset or direction as (right, up, ahead) in `frame`.
template <class Part>
[[nodiscard]] constexpr Triple<Part> intoFrame(const Orientation& frame, const Triple<Part>& v) {
    return {dot(v, frame.side), dot(v, frame.roof), dot(v, frame.nose)};
}

[[nodiscard]] constexpr Orientation transposed(const Orientation& m) {
    return {{m.side.x, m.roof.x, m.nose.x},
            {m.side.y, m.roof.y, m.nose.y},
            {m.side.z, m.roof.z, m.nose.z}};
}

/// The reverse of intoFrame.
template <class Part>
[[nodiscard]] constexpr Triple<Part> outOfFrame(const Orientation& frame, const Triple<Part>& v) {
    return intoFrame(transposed(frame), v);
}

/// The view transform, R(q - p): translate, then rotate into the viewer's frame.
[[nodiscard]] constexpr Vector seenFrom(const Pose& viewer, const Vector& position) {
    return intoFrame(viewer.orientation, position - viewer.position);
}

/// The view transform of a whole pose, whose orientation M becomes M times R transposed.
[[nodiscard]] constexpr Pose seenFrom(const Pose& viewer, const Pose& object) {
    const Orientation& r = viewer.orientation;
    const Orientation& m = object.orientation;
    return {seenFrom(viewer, object.position),
            {intoFrame(r, m.side), intoFrame(r, m.roof), intoFrame(r, m.nose)}};
}

/// The world position of a point given as (right, up, ahead) of `pose`.
[[nodiscard]] constexpr Vector placedBy(const Pose& pose, const Vector& offset) {
    return pose.position + outOfFrame(pose.orientation, offset);
}

} // namespace twinwake
