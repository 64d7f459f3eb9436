#include "text.hpp"

#include <algorithm>

namespace twinwake::model {

std::string plainText(std::string_view text) {
    std::string plain{text};
    for (char& c : plain)
        if ((c < '!' || c > '~') && c != '\r' && c != '\n') c = ' ';
    return plain;
}

std::vector<std::string_view> fieldsOf(std::string_view line, char separator) {
    std::vector<std::string_view> fields;
    std::size_t start = 0;
    bool quoted = false;
    int brackets = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '"') quoted = !quoted;
        if (quoted) continue;
        if (line[i] == '(') ++brackets;
        if (line[i] == ')') --brackets;
        if (line[i] != separator || brackets > 0) continue;
        fields.push_back(trimmed(line.substr(start, i - start)));
        start = i + 1;
    }
    fields.push_back(trimmed(line.substr(start)));
    return fields;
}

Statement statementOf(std::string_view line) {
    line = trimmed(line);
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    return {line.substr(0, end), trimmed(line.substr(end))};
}

} // namespace twinwake::model
