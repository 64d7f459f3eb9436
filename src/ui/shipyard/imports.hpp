#pragma once

#include "shipyard/turntable.hpp"
#include "twinwake/storage/ships.hpp"
#include "widgets/menu.hpp"

namespace twinwake::ui {

/// The player's own ship shapes: bring more in, switch them on and off, or remove them.
class Imports : public Screen {
public:
    explicit Imports(Context& shared);

    [[nodiscard]] std::string_view name() const override { return "imported ships"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

    /// What came of the latest import.
    [[nodiscard]] const std::string& report() const { return report_; }

private:
    [[nodiscard]] Rows describe();
    [[nodiscard]] Row rowFor(const storage::StoredShip& ship);
    [[nodiscard]] const storage::StoredShip* selected() const;
    void importFrom(const std::filesystem::path& file);
    void askToRemove(const storage::StoredShip& ship);
    /// Changes the data folder, and then brings the game and this list into line with it.
    void change(const std::function<void()>& work);

    std::vector<storage::StoredShip> stored_;
    std::string report_;
    bool refused_{};
    Menu menu_;
    Turntable turntable_;
};

} // namespace twinwake::ui
