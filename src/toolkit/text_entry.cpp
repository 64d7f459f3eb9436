#include "twinwake/toolkit/text_entry.hpp"

#include "twinwake/toolkit/frame.hpp"
#include "twinwake/toolkit/ornaments.hpp"
#include "twinwake/toolkit/page.hpp"

#include <cctype>
#include <cmath>

namespace twinwake::toolkit {
namespace {

constexpr int gridColumns = 11;
constexpr int gridRows = 4;
constexpr int gridKeys = gridColumns * gridRows;
constexpr int clearKey = gridKeys - 3;
constexpr int rubOutKey = gridKeys - 2;
constexpr int doneKey = gridKeys - 1;
static_assert(lettersOfNames.size() == clearKey && lettersOfAddresses.size() == clearKey);

std::string_view captionOfKey(std::string_view letters, int key) {
    if (key == clearKey) return "Clear";
    if (key == rubOutKey) return "←";
    if (key == doneKey) return "Done";
    return letters[key] == ' ' ? "Space" : letters.substr(key, 1);
}

/// The other bytes of UTF-8 carry on the letter before them.
bool startsLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

} // namespace

TextEntry::TextEntry(Frame& host, Question question)
    : BoxScreen{host}, question_{std::move(question)}, verdict_{question_.judge(answer())} {}

std::string TextEntry::answer() const {
    const std::size_t first = text_.find_first_not_of(' ');
    if (first == std::string::npos) return question_.suggestion;
    return text_.substr(first, text_.find_last_not_of(' ') + 1 - first);
}

void TextEntry::type(std::string_view letters) {
    text_ += letters;
    while (static_cast<std::size_t>(std::ranges::count_if(text_, startsLetter)) > question_.longest)
        rubOut();
    verdict_ = question_.judge(answer());
}

void TextEntry::rubOut() {
    for (bool whole = false; !whole && !text_.empty(); text_.pop_back())
        whole = startsLetter(text_.back());
    verdict_ = question_.judge(answer());
}

void TextEntry::finish() {
    if (frame->screens.changing()) return;
    frame->sound.play(verdict_.acceptable ? audio::Cue::MenuAccept : audio::Cue::Refuse);
    if (!verdict_.acceptable) return;
    frame->screens.close(*this);
    question_.answer(answer());
}

void TextEntry::pressKey() {
    if (key_ == doneKey) return finish();
    frame->sound.play(audio::Cue::MenuMove);
    if (key_ == clearKey) text_.clear();
    if (key_ >= clearKey) return rubOut();
    const bool startsWord = text_.empty() || text_.back() == ' ' || text_.back() == '-';
    const char capital = question_.letters[key_];
    type(std::string(1, startsWord ? capital : static_cast<char>(std::tolower(capital))));
}

void TextEntry::handle(const input::MenuEvent& event) {
    using enum input::MenuAction;
    const auto move = [this](int by) { key_ = (key_ + by + gridKeys) % gridKeys; };
    switch (event.action) {
    case Up: return move(-gridColumns);
    case Down: return move(gridColumns);
    case Left: return move(-1);
    case Right: return move(1);
    case Accept: return event.device.isPad() ? pressKey() : finish();
    case Start: return finish();
    case Extra1: return rubOut();
    case Back: frame->sound.play(audio::Cue::MenuBack); return frame->screens.close(*this);
    default: return;
    }
}

void TextEntry::update(float /*elapsedSeconds*/) {
    const input::Snapshot& devices = frame->input.snapshot();
    if (devices.repeated.has(input::Key::Backspace)) rubOut();
    if (!devices.typed.empty()) type(devices.typed);
    for (const input::MenuEvent& event : frame->menuEvents)
        if (!event.editsText) handle(event);
    for (int key = 0; key < gridKeys; ++key) {
        const bool clicked = frame->pointer.clicked(boxOfKey(key));
        if (clicked || frame->pointer.movedOver(boxOfKey(key))) key_ = key;
        if (clicked) pressKey();
    }
}

Rect TextEntry::boxOfKey(int key) const {
    return grid_.row(key / gridColumns, gridRows, 6).column(key % gridColumns, gridColumns, 6);
}

void TextEntry::drawField(const Canvas& canvas, const Rect& box) const {
    const render::Palette& palette = canvas.palette();
    drawPlate(canvas, box, palette.frame);
    const bool typed = !text_.empty();
    const float width = canvas.textIn(
        box.inset(24, 0), typed ? text_ : question_.suggestion,
        {.colour = typed ? render::white : palette.dim, .size = 22, .align = Align::Centre});
    const Point caret = box.centre() + Point{width / 2 + 5, 0};
    if (std::fmod(frame->clockSeconds, 1.F) < 0.6F)
        canvas.line(caret - Point{0, 15}, caret + Point{0, 15}, {palette.frame, 2});
}

Page TextEntry::page() const {
    using enum input::MenuAction;
    return {
        .title = question_.title,
        .hints =
            frame->input.lastDevice().isPad()
                ? Hints{{Accept, "Pick"}, {Extra1, "Rub out"}, {Start, "Done"}, {Back, "Cancel"}}
                : Hints{{"A-Z", "Type"}, {Accept, "Done"}, {Back, "Cancel"}}};
}

void TextEntry::layOutBody(Rect& body) {
    grid_ = body.cutBottom(176);
}

void TextEntry::drawBody(const Canvas& canvas, Rect body) const {
    const render::Palette& palette = canvas.palette();
    const bool byPad = frame->input.lastDevice().isPad();
    drawField(canvas, body.cutTop(56));
    canvas.textIn(body.cutTop(48), verdict_.remark,
                  {.colour = verdict_.acceptable ? palette.text : palette.warning,
                   .size = 13 * frame->textScale(),
                   .align = Align::Centre});

    for (int key = 0; key < gridKeys; ++key) {
        const Rect box = boxOfKey(key);
        const bool lit = key == key_ && (byPad || frame->pointer.over(box));
        if (lit) canvas.fill(box, faded(palette.frame, 0.25F));
        canvas.outline(box, {lit ? palette.frame : palette.faint, 1.1F, false});
        canvas.textIn(box.inset(5, 0), captionOfKey(question_.letters, key),
                      {.colour = lit ? render::white : palette.dim,
                       .size = captionOfKey(question_.letters, key).size() > 3 ? 11.F : 15.F,
                       .align = Align::Centre});
    }
}

} // namespace twinwake::toolkit
