#include "twinwake/toolkit/menu_dialogue.hpp"
#include "twinwake/toolkit/sheet.hpp"
#include "twinwake/toolkit/text_entry.hpp"

#include <doctest/doctest.h>

namespace twinwake::toolkit {
namespace {

using input::Key;

static_assert(std::is_convertible_v<Borrowed<int>&, int&>);
static_assert(!std::is_convertible_v<const Borrowed<int>&, int&>);
static_assert(!std::is_constructible_v<Borrowed<int>, const Borrowed<int>&>);

/// A page with a table of numbered rows, of which only some fit.
class ListScreen final : public PageScreen {
public:
    ListScreen(Frame& host, std::size_t count)
        : PageScreen{host},
          sheet{host, [this, count] {
                    return MenuRows(count, {.choose = [this] { chosen = sheet.cursor(); }});
                }} {}

    [[nodiscard]] std::string_view name() const override { return "list"; }
    void update(float /*elapsedSeconds*/) override {
        sheet.update();
        frame->closeOnBack(*this);
    }

    Sheet sheet;
    std::optional<int> chosen;

private:
    [[nodiscard]] Page page() const override {
        return {.hints = {{input::MenuAction::Back, "Back"}}};
    }
    void layOutBody(Rect& body) override {
        sheet.layOut(body, {.columns = {{"Number", 1}},
                            .cellsOf = [](int row) { return Cells{{std::to_string(row)}}; }});
    }
    void drawBody(const Canvas& canvas, Rect /*body*/) const override { sheet.draw(canvas); }
};

/// A frame and simulated devices. Nothing is drawn unless a test does so.
struct Bench {
    input::Snapshot devices;
    Frame frame = Frame();

    ListScreen& openList(std::size_t count) {
        frame.open<ListScreen>(count);
        frame.settle();
        return dynamic_cast<ListScreen&>(frame.screens.top());
    }

    void run() {
        frame.read(devices, 1.F / 60);
        frame.screens.top().update(1.F / 60);
        frame.settle();
        devices.nextFrame();
    }

    void tap(Key key) {
        devices.press(key);
        devices.release(key);
        run();
    }

    void click(Point at) {
        const Point pixel = at * frame.pixelsPerUnit();
        devices.moveMouse({pixel.x, pixel.y});
        tap(Key::MouseLeft);
    }
};

/// A page's only hint is in the middle of its foot.
constexpr Point onlyHint{640, 692};

} // namespace

TEST_CASE("rows can be clicked without ever being drawn, at any size of window") {
    for (const input::Pixel size : {input::Pixel{1280, 720}, {640, 480}, {3440, 1440}}) {
        Bench bench{.devices = {.windowSize = size}};
        const ListScreen& list = bench.openList(5);
        bench.run();
        bench.click(list.sheet.boxOf(3).centre());
        CHECK(list.chosen == 3);
    }
}

TEST_CASE("a long list scrolls to keep its cursor in sight") {
    Bench bench;
    const Sheet& sheet = bench.openList(1'000).sheet;
    CHECK(sheet.endOfShown() < 30);
    bench.tap(Key::Up);
    CHECK(sheet.cursor() == 999);
    CHECK(sheet.endOfShown() == 1'000);
    CHECK(sheet.area().contains(sheet.boxOf(999).centre()));
}

TEST_CASE("an empty list takes any press, and chooses nothing") {
    Bench bench;
    const ListScreen& list = bench.openList(0);
    for (const Key key : {Key::Up, Key::Down, Key::Left, Key::Enter})
        bench.tap(key);
    CHECK_FALSE(list.chosen);
}

TEST_CASE("a hint can be clicked, but not from under a dialogue") {
    Bench bench;
    bench.openList(1);
    bench.frame.open<MenuDialogue>("question", "Well?", MenuRows{action("Yes", {})});
    bench.run();
    bench.click(onlyHint);
    REQUIRE(bench.frame.screens.top().name() == "question");
    bench.tap(Key::Enter);
    bench.click(onlyHint);
    CHECK(bench.frame.screens.empty());
}

TEST_CASE("the frame's bounds are the canvas's, and drawing twice gives the same picture") {
    Bench bench{.devices = {.windowSize = {800, 600}}};
    bench.openList(40);
    bench.run();
    render::DrawList first;
    render::DrawList second;
    CHECK(bench.frame.draw(first).bounds().width == doctest::Approx(1280));
    CHECK(bench.frame.draw(second).bounds().height == doctest::Approx(960));
    CHECK(bench.frame.bounds().height == doctest::Approx(960));
    CHECK(
        std::ranges::equal(first.shapes, second.shapes, {}, &render::Shape::a, &render::Shape::a));
}

TEST_CASE("a page comes into view within a quarter of a second, or at once with reduced motion") {
    for (const bool reduced : {false, true}) {
        Bench bench;
        bench.frame.theme.picture.reduceMotion = reduced;
        const auto shapesAfter = [&bench](int frames) {
            for (; frames > 0; --frames)
                bench.run();
            render::DrawList picture;
            bench.frame.draw(picture);
            return picture.shapes.size();
        };
        bench.openList(5);
        const std::size_t whole = shapesAfter(1);
        const ListScreen& next = bench.openList(5);
        CHECK((shapesAfter(1) == whole) == reduced);
        bench.tap(Key::Enter);
        CHECK(next.chosen == 0);
        CHECK(shapesAfter(13) == whole);
    }
}

TEST_CASE("text is trimmed, cut to whole letters, and handed over only when acceptable") {
    Bench bench;
    bench.openList(1);
    std::string answer;
    bench.frame.open<TextEntry>(
        Question{.title = "name",
                 .longest = 4,
                 .judge = [](const std::string& text) { return Question::Verdict{!text.empty()}; },
                 .answer = [&answer](const std::string& text) { answer = text; }});
    bench.run();
    bench.tap(Key::Enter);
    REQUIRE(bench.frame.screens.top().name() == "name");
    bench.devices.typed = " Zoë Ann";
    bench.run();
    bench.tap(Key::Enter);
    CHECK(answer == "Zoë");
}

} // namespace twinwake::toolkit
