#pragma once

#include "twinwake/render/projector.hpp"

namespace twinwake::render {

inline constexpr Colour unpainted{0, 0, 0, 0};

/// What is at infinity is drawn as if this far off, which keeps it clear of the near plane.
inline constexpr float skyDistance = 1e5F;

/// One step of a ribbon: a line, with a wash of colour along one side as on a tinted chart.
struct Stitch {
    glm::vec3 edge;  ///< On the line.
    glm::vec3 inner; ///< At the far side of the wash.
    Colour ink = unpainted;
    Colour edgeWash = unpainted, innerWash = unpainted;
};

struct Nib {
    float width = 1; ///< In the canvas's units. With none, there is only the wash.
    bool glows{};
    bool dashed{};
};

/// A short length of ribbon. Like coordinates lie side by side, so that a plain loop over them
/// compiles to vector instructions.
struct Run {
    static constexpr int longest = 16;

    struct alignas(16) Side {
        std::array<float, longest> x{}, y{}, z{};
        std::array<Colour, longest> wash;

        [[nodiscard]] glm::vec3 at(int i) const { return {x[i], y[i], z[i]}; }
    };

    Side edge, inner;
    std::array<Colour, longest> ink;
    int count{};
    bool washed{};
    Nib nib;

    void add(const Stitch& stitch) {
        const auto put = [this](Side& side, const glm::vec3& place, Colour wash) {
            side.x[count] = place.x;
            side.y[count] = place.y;
            side.z[count] = place.z;
            side.wash[count] = wash;
        };
        put(edge, stitch.edge, stitch.edgeWash);
        put(inner, stitch.inner, stitch.innerWash);
        washed |= (stitch.edgeWash.alpha | stitch.innerWash.alpha) != 0;
        ink[count++] = stitch.ink;
    }
};

/// Draws ribbons by the thousand. It goes straight to pixels, and cuts a piece only against the
/// sides of the view that it crosses.
class Engraver {
public:
    /// `toViewer` takes a stitch's points into the viewer's frame.
    Engraver(const Projector& projector, const glm::mat3& toViewer);

    void draw(const Run& run) const;

private:
    struct Spots;

    void project(const Run::Side& side, int count, Spots& spots) const;
    void wash(const Run& run, const Spots& edges) const;
    void ink(const Run& run, const Spots& edges) const;
    // For the piece that ends at stitch `i`, if a part of it is behind the viewer.
    void washPastViewer(const Run& run, int i) const;
    void inkPastViewer(const Run& run, int i) const;

    const Projector& projector_;
    glm::mat3 toViewer_;
    glm::mat3 toPixels_; ///< Before dividing by the depth.
    Rect clip_;
    Rect clear_; ///< Where no line needs clipping.
};

/// Draws a ribbon of any length as its stitches come, and the last of it when it is destroyed.
class Needle {
public:
    Needle(const Engraver& engraver, const Nib& nib) : engraver_{engraver} { run_.nib = nib; }
    ~Needle() { finish(); }
    Needle(const Needle&) = delete;
    Needle& operator=(const Needle&) = delete;

    void add(const Stitch& stitch) {
        run_.add(stitch);
        if (run_.count < Run::longest) return;
        finish();
        run_.add(stitch);
    }
    /// The next stitch starts another ribbon.
    void finish() {
        if (run_.count > 1) engraver_.draw(run_);
        run_.count = 0;
        run_.washed = false;
    }

private:
    const Engraver& engraver_;
    Run run_;
};

} // namespace twinwake::render
