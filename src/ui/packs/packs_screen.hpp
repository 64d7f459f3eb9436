#pragma once

#include "common/services.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Lists the packs that were found, switches them, and shows what is wrong with them.
class PacksScreen : public PageScreen {
public:
    struct Line {
        std::string text;
        render::Colour colour;
    };

    PacksScreen(Frame& host, Resources& resources);

    [[nodiscard]] std::string_view name() const override { return "packs"; }
    void update(float elapsedSeconds) override;

    /// What is said of the selected row, as much as shows.
    [[nodiscard]] std::span<const Line> linesShown() const;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows rows();
    [[nodiscard]] const packs::Entry* selected() const;
    [[nodiscard]] std::vector<Line> paragraphs() const;

    Borrowed<Resources> resources_;
    Menu menu_;
    std::vector<Line> lines_;
    int linesAtOnce_ = 1;
    int leaf_{}; ///< Which panelful of the lines shows.
    int leaves_ = 1;
};

void openPacks(Frame& frame, Services& services);

} // namespace twinwake::ui
