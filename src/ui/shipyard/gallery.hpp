#pragma once

#include "common/services.hpp"
#include "shipyard/turntable.hpp"
#include "twinwake/storage/ships.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

void openShipyard(Frame& frame, Services& services);

/// Every hull in turn on a turntable, with its figures.
class Gallery : public PageScreen {
public:
    struct Exhibit {
        std::string title;
        const flight::Hull* hull{}; ///< Null for an imported shape that replaces nothing.
        const model::Mesh* mesh{};
        std::string shape; ///< The stored ship that it is drawn from, if any.

        [[nodiscard]] bool imported() const { return !shape.empty(); }
    };

    Gallery(Frame& host, Services& shared);

    [[nodiscard]] std::string_view name() const override { return "shipyard"; }
    void onTop() override { gatherExhibits(); }
    void update(float elapsedSeconds) override;

    [[nodiscard]] const Exhibit& onShow() const { return exhibits_[menu_.cursor()]; }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    void gatherExhibits();
    [[nodiscard]] MenuRows describe();
    void changeLook();

    Borrowed<Services> services;
    // Copies, since a reload replaces those of the resources.
    game::SharedContent content_;
    model::Library meshes_;
    int reloadsSeen_{};
    std::vector<storage::StoredShip> stored_;
    std::vector<Exhibit> exhibits_;
    Menu menu_;
    Turntable turntable_;
};

} // namespace twinwake::ui
