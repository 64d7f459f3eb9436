#include "packs/packs_screen.hpp"

#include "twinwake/storage/folders.hpp"

namespace twinwake::ui {
namespace {

constexpr float packTextSize = 13;

std::string stateOf(const packs::Entry& pack) {
    if (!pack.switchedOn) return "Off";
    if (!pack.faults.empty()) return counted(pack.faults.size(), "fault");
    return pack.added ? "This run" : "On";
}

/// The pack's folder is named once, above them all.
std::string faultWithin(const packs::Entry& pack, const packs::Fault& fault) {
    const std::string folder = printable((pack.folder / "").string());
    const std::string message = fault.what();
    return message.starts_with(folder) ? message.substr(folder.size()) : message;
}

} // namespace

PacksScreen::PacksScreen(Frame& host, Resources& resources)
    : PageScreen{host}, resources_{resources}, menu_{host, [this] { return rows(); }} {}

MenuRows PacksScreen::rows() {
    MenuRows list;
    for (const packs::Entry& pack : resources_->library().catalogue().entries()) {
        MenuRow& row = list.emplace_back(MenuRow{.label = pack.title, .value = stateOf(pack)});
        if (pack.added) {
            row.help = "It was given with --pack, so it has no switch.";
            continue;
        }
        row.help =
            "A change counts from the next game. A save always loads the packs that it names.";
        row.step = [this, id = pack.id, on = !pack.switchedOn](int /*by*/) {
            resources_->switchPack(id, on);
        };
    }
    const auto reload = [this] {
        frame->notices.tell("The packs have been read again.");
        resources_->reload();
    };
    list.push_back(action("Read the packs again", reload,
                          "For new and edited packs. A game in progress keeps what it has."));
    return list;
}

const packs::Entry* PacksScreen::selected() const {
    const auto& packs = resources_->library().catalogue().entries();
    return menu_.cursor() < std::ssize(packs) ? &packs[menu_.cursor()] : nullptr;
}

std::vector<PacksScreen::Line> PacksScreen::paragraphs() const {
    const render::Palette& palette = frame->palette();
    const packs::Entry* pack = selected();
    if (pack == nullptr)
        return {
            {"A pack adds hulls, weapons, charts and jobs, or changes the game's own. To install "
             "one, put its folder in:",
             palette.text},
            {storage::utf8Of(resources_->data().packs()), palette.accent},
            {"To make one, follow modding.md in the game's docs.", palette.text}};

    std::vector<Line> list;
    if (!pack->description.empty()) list.push_back({pack->description, palette.text});
    list.push_back({storage::utf8Of(pack->folder), palette.dim});
    if (pack->faults.empty())
        list.push_back({"No faults.", palette.good});
    else
        list.push_back({"It is left out until these are mended:", palette.warning});
    for (const packs::Fault& fault : pack->faults)
        list.push_back({faultWithin(*pack, fault), palette.text});
    return list;
}

void PacksScreen::update(float /*elapsedSeconds*/) {
    const int before = menu_.cursor();
    menu_.update();
    if (menu_.cursor() != before) leaf_ = 0;
    if (frame->pressed(input::MenuAction::NextTab)) leaf_ = (leaf_ + 1) % leaves_;
    if (frame->pressed(input::MenuAction::PreviousTab)) leaf_ = (leaf_ + leaves_ - 1) % leaves_;
    frame->closeOnBack(*this);
}

Page PacksScreen::page() const {
    const packs::Entry* pack = selected();
    Hints hints = menuHints(pack != nullptr && !pack->added ? "Switch" : "Select");
    if (leaves_ > 1)
        hints.insert(hints.end() - 1, {{input::MenuAction::PreviousTab, "Earlier faults"},
                                       {input::MenuAction::NextTab, "More faults"}});
    const auto& packs = resources_->library().catalogue().entries();
    return {.title = "Packs",
            .note = fmt::format("{} of {} in use",
                                std::ranges::count_if(packs, &packs::Entry::inUse), packs.size()),
            .help = menu_.help(),
            .hints = hints};
}

void PacksScreen::layOutBody(Rect& body) {
    menu_.refresh();
    menu_.layOut(body.cutLeft(body.width * 0.4F));
    body.cutLeft(24);

    const Rect inside = insidePanel(body);
    lines_.clear();
    for (const Line& paragraph : paragraphs()) {
        if (!lines_.empty()) lines_.emplace_back();
        for (std::string_view rest = paragraph.text; !rest.empty();)
            lines_.push_back(
                {std::string{render::takeLine(rest, inside.width, {.size = packTextSize})},
                 paragraph.colour});
    }
    linesAtOnce_ = std::max(1, static_cast<int>(inside.height / render::lineHeight(packTextSize)));
    leaves_ = (static_cast<int>(lines_.size()) + linesAtOnce_ - 1) / linesAtOnce_;
    leaf_ = std::min(leaf_, leaves_ - 1);
}

std::span<const PacksScreen::Line> PacksScreen::linesShown() const {
    const auto rest = std::span{lines_}.subspan(static_cast<std::size_t>(leaf_) * linesAtOnce_);
    return rest.first(std::min<std::size_t>(rest.size(), linesAtOnce_));
}

void PacksScreen::drawBody(const Canvas& canvas, Rect body) const {
    menu_.draw(canvas);
    const packs::Entry* pack = selected();
    std::string caption = pack != nullptr ? pack->title : "Where packs go";
    if (leaves_ > 1) caption += fmt::format("  ({} of {})", leaf_ + 1, leaves_);
    Rect inside = drawPanel(canvas, body, caption);
    for (const Line& line : linesShown())
        canvas.textIn(inside.cutTop(render::lineHeight(packTextSize)), line.text,
                      {.colour = line.colour, .size = packTextSize});
}

void openPacks(Frame& frame, Services& services) {
    frame.open<PacksScreen>(services.resources);
}

} // namespace twinwake::ui
