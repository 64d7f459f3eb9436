#include "common/services.hpp"
#include "settings/pane.hpp"
#include "twinwake/files/files.hpp"
#include "twinwake/toolkit/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

class GeneralPane final : public Pane {
public:
    using Pane::Pane;

    [[nodiscard]] std::string_view title() const override { return "General"; }

    [[nodiscard]] MenuRows rows() override {
        MenuRows rows = settingRows(services->preferences.settings, "game");
        std::ranges::move(settingRows(services->preferences.settings, "display"),
                          std::back_inserter(rows));
        rows.push_back(action(
            "Restore every default", [this] { confirmRestoring(); },
            "The picture, the sound and everyone's controls."));
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        drawNote(canvas, frame, area, "The settings file",
                 fmt::format("Changes take effect at once, and are stored when you leave this "
                             "screen, in\n\n{}\n\nIt is plain text with a comment on each setting, "
                             "so you can also edit it, or copy it to another computer.",
                             services->resources.data().settings().string()));
    }

private:
    void confirmRestoring() {
        frame->open<MenuDialogue>(
            "Restore defaults", "Every setting and binding goes back to how it began.",
            MenuRows{action("Keep my settings", {}), action("Restore the defaults", [this] {
                         services->preferences.settings = {};
                     })});
    }
};

class FaultsPane final : public Pane {
public:
    FaultsPane(Frame& host, Services& shared) : Pane{host, shared} { static_cast<void>(read()); }

    [[nodiscard]] bool any() const { return !faults_.empty(); }
    [[nodiscard]] std::string_view title() const override { return "Mistakes"; }

    [[nodiscard]] MenuRows rows() override {
        MenuRows rows{action(
                          "Read the settings file again",
                          [this] { services->preferences.settings = read(); },
                          "Mend it in any text editor, then choose this."),
                      action(
                          "Write a good file in its place", [this] { replace(); },
                          fmt::format("The old one is kept beside it, as {}.", keptAs))};
        rows.back().enabled = settingsAtFault_;
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) const override {
        constexpr std::size_t mostShown = 5;
        if (!any()) return drawNote(canvas, frame, area, "No mistakes", "All is well now.");
        std::string words = "Each takes its default, and the file is left as it is.";
        if (settingsAtFault_) words += " Until it is mended, your changes last only for this run.";
        for (std::size_t i = 0; i < std::min(faults_.size(), mostShown); ++i)
            words += "\n\n" + withoutFolder(faults_[i]);
        drawNote(canvas, frame, area,
                 faults_.size() > mostShown
                     ? Label{"The first {} of {} mistakes", mostShown, faults_.size()}
                     : Label{"Mistakes in your files"},
                 words);
    }

private:
    static constexpr std::string_view keptAs = "settings.old.toml";

    [[nodiscard]] storage::Settings read() {
        storage::LoadedSettings loaded = loadSettings(services->resources.library());
        faults_ = std::move(loaded.faults);
        settingsAtFault_ = any();
        static_cast<void>(loadPadMappings(services->resources.data(), faults_));
        return loaded.settings;
    }

    void replace() {
        const std::filesystem::path file = services->resources.data().settings();
        frame->attempt([&] {
            std::error_code failure;
            rename(file, services->resources.data().root / keptAs, failure);
            if (failure) throw FileError{file, failure.message()};
            saveSettings(services->preferences.settings, services->resources.library());
        });
        static_cast<void>(read());
    }

    [[nodiscard]] std::string withoutFolder(const std::string& fault) const {
        const std::string folder = (services->resources.data().root / "").string();
        return fault.starts_with(folder) ? fault.substr(folder.size()) : fault;
    }

    std::vector<std::string> faults_;
    bool settingsAtFault_{};
};

} // namespace

std::unique_ptr<Pane> generalPane(Frame& frame, Services& services) {
    return std::make_unique<GeneralPane>(frame, services);
}

std::unique_ptr<Pane> faultsPane(Frame& frame, Services& services) {
    auto pane = std::make_unique<FaultsPane>(frame, services);
    return pane->any() ? std::move(pane) : nullptr;
}

} // namespace twinwake::ui
