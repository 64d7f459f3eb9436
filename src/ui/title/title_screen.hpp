#pragma once

#include "common/services.hpp"
#include "title/weaving_pair.hpp"
#include "twinwake/toolkit/hints.hpp"
#include "twinwake/toolkit/menu.hpp"

namespace twinwake::ui {

class TitleScreen final : public Screen {
public:
    TitleScreen(Frame& host, Services& shared);

    [[nodiscard]] std::string_view name() const override { return "title"; }
    void update(float elapsedSeconds) override;
    void layOut() override;
    void draw(const Canvas& canvas) const override;

private:
    Borrowed<Services> services;
    WeavingPair backdrop_;
    Menu menu_;
    HintBar hints_;
    Rect logo_;
    Rect list_;
    Rect help_;
    float idleSeconds_{};
};

} // namespace twinwake::ui
