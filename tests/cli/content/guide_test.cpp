#include "cli/sim.hpp"
#include "twinwake/base/text.hpp"

#include <doctest/doctest.h>

#include <iterator>

namespace twinwake::cli {
namespace {

/// Whether `text` has each part of `pattern` in turn, where "..." comes between the parts.
bool hasInTurn(std::string_view text, std::string_view pattern) {
    while (!pattern.empty()) {
        const std::size_t gap = std::min(pattern.find("..."), pattern.size());
        const std::size_t at = text.find(pattern.substr(0, gap));
        if (at == std::string_view::npos) return false;
        text.remove_prefix(at + gap);
        pattern.remove_prefix(std::min(gap + 3, pattern.size()));
    }
    return true;
}

/// Does as a page says, in a folder of its own. A console block is commands, each followed by what
/// it prints. Any other block is a file, whose name is the last thing in backticks before it.
class GuideFollower {
public:
    GuideFollower() { std::filesystem::current_path(work_.path()); }
    ~GuideFollower() {
        std::error_code gone;
        std::filesystem::current_path(start_, gone);
    }

    void follow(std::string_view line) {
        if (line.starts_with("```")) {
            if (!block_.empty() && block_ != "console")
                work_.write(file_, std::exchange(text_, {}));
            block_ = line.substr(3);
        } else if (block_ == "console") {
            obey(line);
        } else if (!block_.empty()) {
            text_.append(line).append("\n");
        } else if (line.ends_with("`:")) {
            line.remove_suffix(2);
            file_ = line.substr(line.rfind('`') + 1);
        }
    }

    int commands{};

private:
    void obey(std::string_view line) {
        constexpr std::string_view prompt = "$ twinwake-sim ";
        if (!line.starts_with(prompt)) {
            CHECK_MESSAGE(hasInTurn(printed_, line), line << " is not in " << printed_);
            return;
        }
        std::istringstream words{std::string{line.substr(prompt.size())}};
        const test::SimResult result = test::sim({std::istream_iterator<std::string>{words}, {}});
        printed_ = result.out + result.err;
        std::ranges::replace(printed_, '\\', '/');
        ++commands;
    }

    std::filesystem::path start_ = std::filesystem::current_path();
    test::ScratchFolder work_;
    std::string block_;
    std::string file_;
    std::string text_;
    std::string printed_;
};

} // namespace

TEST_CASE("the modding guide works, step by step") {
    const std::string page = readFile(test::projectFile("docs/modding.md"), megabyte);
    GuideFollower modder;
    for (const std::string_view line : linesOf(page))
        modder.follow(line);
    CHECK(modder.commands >= 10);
}

} // namespace twinwake::cli
