#include "frame/context.hpp"
#include "settings/pane.hpp"
#include "twinwake/files/files.hpp"
#include "widgets/menu_dialogue.hpp"

namespace twinwake::ui {
namespace {

class GeneralPane final : public Pane {
public:
    using Pane::Pane;

    [[nodiscard]] std::string_view title() const override { return "General"; }

    [[nodiscard]] Rows rows() override {
        Rows rows = settingRows(context, "game");
        std::ranges::move(settingRows(context, "display"), std::back_inserter(rows));
        rows.push_back(action(
            "Restore every default", [this] { confirmRestoring(); },
            "The picture, the sound and everyone's controls."));
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) override {
        drawNote(canvas, context, area, "The settings file",
                 fmt::format("Changes take effect at once, and are stored when you leave this "
                             "screen, in\n\n{}\n\nIt is plain text with a comment on each setting, "
                             "so you can also edit it, or copy it to another computer.",
                             context.data.settings().string()));
    }

private:
    void confirmRestoring() {
        context.open<MenuDialogue>(
            "RESTORE DEFAULTS", "Every setting and binding goes back to how it began.",
            Rows{action("Keep my settings", {}),
                 action("Restore the defaults", [this] { context.settings = {}; })});
    }
};

class FaultsPane final : public Pane {
public:
    explicit FaultsPane(Context& shared) : Pane{shared} { static_cast<void>(read()); }

    [[nodiscard]] bool any() const { return !faults_.empty(); }
    [[nodiscard]] std::string_view title() const override { return "Mistakes"; }

    [[nodiscard]] Rows rows() override {
        Rows rows{action(
                      "Read the settings file again", [this] { context.settings = read(); },
                      "Mend it in any text editor, then choose this."),
                  action(
                      "Write a good file in its place", [this] { replace(); },
                      fmt::format("The old one is kept beside it, as {}.", keptAs))};
        rows.back().enabled = settingsAtFault_;
        return rows;
    }

    void drawAside(const Canvas& canvas, Rect area) override {
        constexpr std::size_t mostShown = 5;
        if (!any()) return drawNote(canvas, context, area, "No mistakes", "All is well now.");
        std::string words = "Each takes its default, and the file is left as it is.";
        if (settingsAtFault_) words += " Until it is mended, your changes last only for this run.";
        for (std::size_t i = 0; i < std::min(faults_.size(), mostShown); ++i)
            words += "\n\n" + withoutFolder(faults_[i]);
        drawNote(canvas, context, area,
                 faults_.size() > mostShown
                     ? Label{"The first {} of {} mistakes", mostShown, faults_.size()}
                     : Label{"Mistakes in your files"},
                 words);
    }

private:
    static constexpr std::string_view keptAs = "settings.old.toml";

    [[nodiscard]] storage::Settings read() {
        storage::LoadedSettings loaded = loadSettings(context.data);
        faults_ = std::move(loaded.faults);
        settingsAtFault_ = any();
        static_cast<void>(loadPadLayouts(context.data, faults_));
        return loaded.settings;
    }

    void replace() {
        const std::filesystem::path file = context.data.settings();
        context.attempt([&] {
            std::error_code failure;
            rename(file, context.data.root / keptAs, failure);
            if (failure) throw FileError{file, failure.message()};
            saveSettings(context.settings, context.data);
        });
        static_cast<void>(read());
    }

    [[nodiscard]] std::string withoutFolder(const std::string& fault) const {
        const std::string folder = (context.data.root / "").string();
        return fault.starts_with(folder) ? fault.substr(folder.size()) : fault;
    }

    std::vector<std::string> faults_;
    bool settingsAtFault_{};
};

} // namespace

std::unique_ptr<Pane> generalPane(Context& context) {
    return std::make_unique<GeneralPane>(context);
}

std::unique_ptr<Pane> faultsPane(Context& context) {
    auto pane = std::make_unique<FaultsPane>(context);
    return pane->any() ? std::move(pane) : nullptr;
}

} // namespace twinwake::ui
