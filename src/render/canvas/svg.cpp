#include "twinwake/render/svg.hpp"

#include "twinwake/render/palette.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <iterator>

namespace twinwake::render {
namespace {

std::string hexOf(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

/// SVG has no colour for each corner, so it takes the straight gradient that fits them best.
struct Gradient {
    Tinted<Point> from, to;
};

Gradient gradientOf(const Shape& shape, const std::array<Colour, 2>& shades) {
    if (shape.kind == Shape::Kind::Line) return {{shape.a, shape.colour}, {shape.b, shades[0]}};
    const auto step = [](const Tinted<Point>& from, const Tinted<Point>& to) {
        return glm::vec4{to.colour.red - from.colour.red, to.colour.green - from.colour.green,
                         to.colour.blue - from.colour.blue, to.colour.alpha - from.colour.alpha};
    };
    // The first two are to be the corners that differ most.
    std::array<Tinted<Point>, 3> corners{
        {{shape.a, shape.colour}, {shape.b, shades[0]}, {shape.c, shades[1]}}};
    const auto gap = [&](int i) { return glm::length(step(corners[i], corners[(i + 1) % 3])); };
    std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, gap));
    const auto& [from, to, third] = corners;
    const glm::vec4 whole = step(from, to);
    const float share = glm::dot(step(from, third), whole) / std::max(glm::dot(whole, whole), 1.F);
    // The gradient runs square to the line along which the third corner's colour lies.
    const Point level = third.place - glm::mix(from.place, to.place, share);
    const Point run = to.place - from.place;
    const Point slant = level * (glm::dot(run, level) / std::max(glm::dot(level, level), 1e-6F));
    return {from, {to.place - slant, to.colour}};
}

class SvgWriter {
public:
    explicit SvgWriter(std::string& out) : out_{out} {}

    void write(const Shape& shape) {
        const bool graded = shape.shades || shape.kind == Shape::Kind::Halo;
        if (graded) defineGradient(shape);
        writeOutline(shape);
        print(R"( {}="{}")", shape.kind == Shape::Kind::Line ? "stroke" : "fill",
              graded ? fmt::format("url(#g{})", gradients_) : hexOf(shape.colour));
        if (!graded && shape.colour.alpha != 255)
            print(R"( opacity="{:.3f}")", shape.colour.alpha / 255.0);
        out_ += shape.glows ? " style=\"mix-blend-mode:screen\"/>\n" : "/>\n";
    }

private:
    template <class... Values>
    void print(fmt::format_string<Values...> pattern, Values&&... values) {
        fmt::format_to(std::back_inserter(out_), pattern, std::forward<Values>(values)...);
    }

    void writeStop(float offset, Colour colour) {
        print(R"(<stop offset="{:.2f}" stop-color="{}" stop-opacity="{:.3f}"/>)", offset,
              hexOf(colour), colour.alpha / 255.0);
    }

    void defineGradient(const Shape& shape) {
        const std::string_view tag = shape.shades ? "linearGradient" : "radialGradient";
        print(R"(<{} id="g{}" gradientUnits="userSpaceOnUse")", tag, ++gradients_);
        if (shape.shades) {
            const auto [from, to] = gradientOf(shape, *shape.shades);
            print(R"( x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}">)", from.place.x,
                  from.place.y, to.place.x, to.place.y);
            writeStop(0, from.colour);
            writeStop(1, to.colour);
        } else {
            print(R"( cx="{:.2f}" cy="{:.2f}" r="{:.2f}">)", shape.a.x, shape.a.y, shape.size);
            for (const float out : {0.F, 0.15F, 0.3F, 0.5F, 0.75F, 1.F})
                writeStop(out, faded(shape.colour, haloAt(out)));
        }
        print("</{}>", tag);
    }

    void writeOutline(const Shape& shape) {
        const Point a = shape.a;
        const Point b = shape.b;
        const Point c = shape.c;
        switch (shape.kind) {
        case Shape::Kind::Line:
            print(R"(<line x1="{:.2f}" y1="{:.2f}" x2="{:.2f}" y2="{:.2f}" stroke-width="{:.2f}")",
                  a.x, a.y, b.x, b.y, shape.size);
            if (shape.shades) out_ += R"( stroke-linecap="butt")";
            return;
        case Shape::Kind::Triangle:
            // Anti-aliasing would leave a seam between the triangles of a polygon.
            print(R"(<polygon points="{:.2f},{:.2f} {:.2f},{:.2f} {:.2f},{:.2f}")", a.x, a.y, b.x,
                  b.y, c.x, c.y);
            out_ += R"( shape-rendering="crispEdges")";
            return;
        case Shape::Kind::Disc:
            return print(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}")", a.x, a.y, shape.size);
        case Shape::Kind::Halo:
            return print(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", b.x, b.y,
                         c.x - b.x, c.y - b.y);
        }
    }

    std::string& out_;
    int gradients_{};
};

} // namespace

std::string toSvg(const DrawList& list) {
    std::string out = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        " stroke-linecap=\"round\">\n"
        R"(<rect width="{0}" height="{1}" fill="#000"/>)"
        "\n",
        list.size.x, list.size.y);
    SvgWriter writer{out};
    for (const Shape& shape : list.shapes)
        writer.write(shape);
    return out + "</svg>\n";
}

} // namespace twinwake::render
