#pragma once

#include "twinwake/storage/settings.hpp"
#include "widgets/menu.hpp"

#include <memory>

namespace twinwake::ui {

/// One tab of the settings: a menu, and beside it something that shows what the menu does.
class Pane {
public:
    explicit Pane(Context& shared) : context{shared} {}
    virtual ~Pane() = default;
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;

    [[nodiscard]] virtual std::string_view title() const = 0;
    [[nodiscard]] virtual Rows rows() = 0;
    virtual void update(float /*elapsedSeconds*/) {}
    virtual void drawAside(const Canvas& canvas, Rect area) = 0;

    Context& context;
    Menu menu{context, [this] { return rows(); }};
};

/// A row for each setting in one section of the file.
[[nodiscard]] Rows settingRows(Context& context, std::string_view section);

/// A panel of plain words.
void drawNote(const Canvas& canvas, const Context& context, const Rect& area,
              std::string_view caption, std::string_view words);

[[nodiscard]] std::unique_ptr<Pane> picturePane(Context& context);
[[nodiscard]] std::unique_ptr<Pane> generalPane(Context& context);
[[nodiscard]] std::unique_ptr<Pane> bindingsPane(Context& context);
[[nodiscard]] std::unique_ptr<Pane> seatsPane(Context& context);
[[nodiscard]] std::unique_ptr<Pane> devicesPane(Context& context);
/// Nothing if the files have no faults.
[[nodiscard]] std::unique_ptr<Pane> faultsPane(Context& context);

} // namespace twinwake::ui
