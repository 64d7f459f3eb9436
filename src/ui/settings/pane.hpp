#pragma once

#include "common/services.hpp"
#include "twinwake/storage/settings.hpp"
#include "twinwake/toolkit/menu.hpp"

#include <memory>

namespace twinwake::ui {

/// One tab of the settings: a menu, and beside it something that shows what the menu does.
class Pane {
public:
    Pane(Frame& host, Services& shared) : frame{host}, services{shared} {}
    virtual ~Pane() = default;
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;

    [[nodiscard]] virtual std::string_view title() const = 0;
    [[nodiscard]] virtual MenuRows rows() = 0;
    virtual void update(float /*elapsedSeconds*/) {}
    virtual void drawAside(const Canvas& canvas, Rect area) const = 0;

    Borrowed<Frame> frame;
    Borrowed<Services> services;
    Menu menu{frame, [this] { return rows(); }};
};

/// A row for each setting in one section of the file.
[[nodiscard]] MenuRows settingRows(storage::Settings& settings, std::string_view section);

/// A panel of plain words.
void drawNote(const Canvas& canvas, const Frame& frame, const Rect& area, std::string_view caption,
              std::string_view words);

[[nodiscard]] std::unique_ptr<Pane> picturePane(Frame& frame, Services& services);
[[nodiscard]] std::unique_ptr<Pane> generalPane(Frame& frame, Services& services);
[[nodiscard]] std::unique_ptr<Pane> bindingsPane(Frame& frame, Services& services);
[[nodiscard]] std::unique_ptr<Pane> seatsPane(Frame& frame, Services& services);
[[nodiscard]] std::unique_ptr<Pane> devicesPane(Frame& frame, Services& services);
/// Nothing if the files have no faults.
[[nodiscard]] std::unique_ptr<Pane> faultsPane(Frame& frame, Services& services);

} // namespace twinwake::ui
