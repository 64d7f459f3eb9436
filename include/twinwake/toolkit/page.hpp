#pragma once

#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/hints.hpp"

namespace twinwake::toolkit {

// The furniture that screens share, so that they all look and read alike.

struct Page {
    std::string title;
    std::string note; ///< Opposite the title.
    std::string help; ///< A sentence above the hints.
    Hints hints;
    std::optional<render::Colour> helpColour;
};

/// A screen with a heading above its own matter, and help and hints below it.
class PageScreen : public Screen {
public:
    using Screen::Screen;

    void layOut() final;
    void draw(const Canvas& whole) const final;

protected:
    /// Asked after `layOutBody`.
    [[nodiscard]] virtual Page page() const = 0;
    /// Places the widgets, cutting their room from `body`.
    virtual void layOutBody(Rect& /*body*/) {}
    /// `body` is what `layOutBody` left.
    virtual void drawBody(const Canvas& canvas, Rect body) const = 0;
    /// Beside the title, for a note that is more than words.
    virtual void drawHeading(const Canvas& /*canvas*/, Rect /*area*/) const {}

private:
    friend class BoxScreen;

    /// Within the window, with room for the heading, the help and the hints.
    [[nodiscard]] virtual Rect placePage();
    /// Gives the part of the page that has come into view.
    [[nodiscard]] virtual Rect drawBackdrop(const Canvas& canvas) const;
    virtual void drawTitle(const Canvas& canvas) const;

    Page page_;
    Rect whole_;
    Rect heading_;
    Rect body_;
    Rect help_;
    HintBar hints_;
};

/// The same in a framed box, over the dimmed screen below.
class BoxScreen : public PageScreen {
public:
    using PageScreen::PageScreen;

    [[nodiscard]] bool isOverlay() const final { return true; }

protected:
    [[nodiscard]] virtual Point measureBody() = 0;

private:
    [[nodiscard]] Rect placePage() final;
    [[nodiscard]] Rect drawBackdrop(const Canvas& canvas) const final;
    void drawTitle(const Canvas& canvas) const final;
};

/// A framed area with a caption. Gives the area inside.
Rect drawPanel(const Canvas& canvas, const Rect& area, std::string_view caption,
               std::optional<render::Colour> colour = {});

/// A panel in a seat's colour, with its marker.
Rect drawSeatPanel(const Canvas& canvas, const Rect& area, std::size_t seat,
                   std::string_view caption);

/// What those give for a panel with a caption, for laying out a widget in one.
[[nodiscard]] Rect insidePanel(const Rect& area);

} // namespace twinwake::toolkit
