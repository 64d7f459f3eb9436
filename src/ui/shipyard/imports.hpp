#pragma once

#include "common/services.hpp"
#include "shipyard/turntable.hpp"
#include "twinwake/storage/ships.hpp"
#include "twinwake/toolkit/menu.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// The player's own ship shapes: bring more in, switch them on and off, or remove them.
class Imports : public PageScreen {
public:
    Imports(Frame& host, Services& shared);

    [[nodiscard]] std::string_view name() const override { return "imported ships"; }
    void update(float elapsedSeconds) override;

    /// What came of the latest import.
    [[nodiscard]] const std::string& report() const { return report_; }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] MenuRow rowFor(const storage::StoredShip& ship);
    [[nodiscard]] const storage::StoredShip* selected() const;
    void importFrom(const std::filesystem::path& file);
    void askToRemove(const storage::StoredShip& ship);
    /// Changes the data folder, and then brings the game and this list into line with it.
    void change(const std::function<void()>& work);

    Borrowed<Services> services;
    std::vector<storage::StoredShip> stored_;
    std::string report_;
    bool refused_{};
    Menu menu_;
    Turntable turntable_;
};

} // namespace twinwake::ui
