#pragma once

#include "shipyard/turntable.hpp"
#include "twinwake/game/rules.hpp"
#include "twinwake/storage/ships.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

void openShipyard(Context& context);

/// Every ship in turn on a turntable, with its figures.
class Gallery : public Screen {
public:
    struct Exhibit {
        std::string title;
        std::optional<flight::ShipType> type; ///< None for an imported shape that replaces nothing.
        const model::Mesh* mesh{};
        bool imported{};
    };

    explicit Gallery(Context& shared);

    [[nodiscard]] std::string_view name() const override { return "shipyard"; }
    void onTop() override;
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

    [[nodiscard]] const Exhibit& onShow() const { return exhibits_[menu_.cursor()]; }

private:
    [[nodiscard]] Rows describe();
    void changeLook();

    game::Rules rules_;
    std::vector<storage::StoredShip> stored_;
    std::vector<Exhibit> exhibits_;
    Menu menu_;
    Turntable turntable_;
};

} // namespace twinwake::ui
