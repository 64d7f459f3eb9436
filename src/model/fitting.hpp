#pragma once

#include "outline.hpp"
#include "twinwake/flight/hull.hpp"
#include "twinwake/model/shape.hpp"

namespace twinwake::model {

/// What must be done to a shape for it to suit a hull.
struct Fit {
    float scale = 1;
    float lift{}; ///< Of its middle, above the origin.

    bool operator==(const Fit&) const = default;
};

/// Nothing, unless the shape is under half or over twice the hull's size, or far off its origin.
[[nodiscard]] std::optional<Fit> fitFor(const Box& shape, const flight::Hull& hull);
[[nodiscard]] Shape fitted(Shape shape, const std::optional<Fit>& fit);
/// Says what a fit does to a shape, if anything.
void tellOfFit(const Box& shape, const std::optional<Fit>& fit, Warnings& warnings);
/// Says how many faces have no colour, if any, and what becomes of them.
void tellOfBareFaces(const Shape& shape, std::string_view fate, Warnings& warnings);

} // namespace twinwake::model
