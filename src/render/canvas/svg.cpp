#include "twinwake/render/svg.hpp"

#include "twinwake/render/palette.hpp"

#include <fmt/format.h>

#include <iterator>

namespace twinwake::render {
namespace {

constexpr float haloOpacity = 0.1F;

void writePaint(std::string& out, std::string_view part, Colour colour) {
    const auto end = std::back_inserter(out);
    fmt::format_to(end, R"( {}="#{:02x}{:02x}{:02x}")", part, colour.red, colour.green,
                   colour.blue);
    if (colour.alpha != 255) fmt::format_to(end, R"( opacity="{:.3f}")", colour.alpha / 255.0);
    out += "/>\n";
}

void writeShape(std::string& out, const Shape& shape) {
    const auto end = std::back_inserter(out);
    switch (shape.kind) {
    case Shape::Kind::Line:
        fmt::format_to(
            end, R"(<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}" stroke-width="{:.2f}")",
            shape.a.x, shape.a.y, shape.b.x, shape.b.y, shape.size);
        return writePaint(out, "stroke", shape.colour);
    case Shape::Kind::Triangle:
        // Anti-aliasing would leave a seam between the triangles of a polygon.
        fmt::format_to(end, R"(<polygon points="{:.2f},{:.2f} {:.2f},{:.2f} {:.2f},{:.2f}")",
                       shape.a.x, shape.a.y, shape.b.x, shape.b.y, shape.c.x, shape.c.y);
        out += R"( shape-rendering="crispEdges")";
        return writePaint(out, "fill", shape.colour);
    case Shape::Kind::Disc:
        fmt::format_to(end, R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}")", shape.a.x, shape.a.y,
                       shape.size);
        return writePaint(out, "fill", shape.colour);
    }
}

Shape haloOf(Shape shape, float reach) {
    shape.size += shape.kind == Shape::Kind::Line ? reach : reach / 2;
    shape.colour = faded(shape.colour, haloOpacity);
    return shape;
}

} // namespace

std::string toSvg(const DrawList& list) {
    std::string out = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        " stroke-linecap=\"round\">\n"
        R"(<rect width="{0}" height="{1}" fill="#000"/>)"
        "\n",
        list.size.x, list.size.y);
    for (const Shape& shape : list.shapes) {
        if (shape.glows) writeShape(out, haloOf(shape, list.glowReach));
        writeShape(out, shape);
    }
    return out + "</svg>\n";
}

} // namespace twinwake::render
