#pragma once

#include "twinwake/toolkit/screen.hpp"

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace twinwake::toolkit {

/// Messages that show over any screen for a few seconds, one at a time.
class Notices {
public:
    enum class Place : std::uint8_t { Top, Foot };

    void tell(std::string text) { add(std::move(text), false); }
    /// Something went wrong, such as a file that could not be written. It also goes to the log.
    void warn(std::string text);
    /// Runs `work`, and warns if a file was refused. Says whether it went through.
    bool attempt(const std::function<void()>& work);

    /// It shows whenever no other does, until it is changed. Empty for none.
    void hold(std::string text) { held_ = std::move(text); }

    void clear() { queue_.clear(); }
    void update(float elapsedSeconds);
    void draw(const Canvas& canvas, Place place) const;

    [[nodiscard]] std::string_view showing() const;
    [[nodiscard]] std::vector<std::string> takeWarnings();

private:
    struct Notice {
        std::string text;
        bool warning{};
        float secondsLeft{};
    };

    void add(std::string text, bool warning);

    std::deque<Notice> queue_;
    std::string held_;
    std::vector<std::string> unlogged_;
};

} // namespace twinwake::toolkit
