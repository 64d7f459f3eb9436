#pragma once

#include <SFML/System/Err.hpp>

#include <sstream>

namespace twinwake::platform {

/// While it lives, SFML's complaints go here and not to standard error.
class QuietSfml {
public:
    QuietSfml() : usual_{sf::err().rdbuf(&complaints_)} {}
    ~QuietSfml() { sf::err().rdbuf(usual_); }
    QuietSfml(const QuietSfml&) = delete;
    QuietSfml& operator=(const QuietSfml&) = delete;

    [[nodiscard]] bool complained() const { return !complaints_.str().empty(); }

private:
    std::stringbuf complaints_;
    std::streambuf* usual_;
};

} // namespace twinwake::platform
