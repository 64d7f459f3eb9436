#pragma once

#include "twinwake/render/draw_list.hpp"

namespace twinwake::render {

// For loops that write shapes where they will lie, with no check for room.

/// Adds room for `most` shapes, and returns the first.
[[nodiscard]] inline Shape* claim(Shapes& shapes, std::size_t most) {
    const std::size_t size = shapes.size();
    shapes.resize(size + most);
    return shapes.data() + size;
}

inline void giveBack(Shapes& shapes, const Shape* firstUnused) {
    shapes.erase(shapes.begin() + (firstUnused - shapes.data()), shapes.end());
}

inline void setShaded(Shape& shape, const Tinted<Point>& a, const Tinted<Point>& b,
                      const Tinted<Point>& c) {
    shape = {Shape::Kind::Triangle,         false, a.colour, 0, a.place, b.place, c.place,
             std::array{b.colour, c.colour}};
}

} // namespace twinwake::render
