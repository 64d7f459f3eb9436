#pragma once

#include "twinwake/model/shape.hpp"

#include <sstream>

namespace twinwake::model {

/// Steps through the statements of an OBJ or a material file, however it was saved.
class Statements {
public:
    /// Throws ShapeError if it is UTF-16. The text must outlive this.
    explicit Statements(std::string_view text);

    /// Moves to the next. False at the end.
    [[nodiscard]] bool next();

    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] const std::string& keyword() const { return keyword_; } ///< In lower case.
    /// The rest of the line as it is written: a name may hold spaces, a # or any script.
    [[nodiscard]] std::string_view name() const { return rest_; }
    /// The rest without any comment, and with the lines that a backslash joins to it.
    [[nodiscard]] std::string fields();
    /// The first few fields, as far as they are numbers.
    [[nodiscard]] std::vector<float> numbersIn(const std::string& words);

private:
    std::string_view takeLine();

    std::string_view unread_;
    int linesTaken_{};
    int line_{};
    std::string keyword_;
    std::string_view rest_;
    std::istringstream scanner_;
};

/// In quotes, and short enough for a message.
[[nodiscard]] std::string quotedName(std::string_view name);

} // namespace twinwake::model
