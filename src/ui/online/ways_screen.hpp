#pragma once

#include "common/services.hpp"
#include "play/crew.hpp"
#include "twinwake/net/room.hpp"
#include "twinwake/storage/online_options.hpp"
#include "twinwake/toolkit/page.hpp"

namespace twinwake::ui {

/// Host, look nearby, or join by address. No port is open while this is on top.
class WaysScreen final : public PageScreen {
public:
    WaysScreen(Frame& host, Services& shared, const Seats& people);

    [[nodiscard]] std::string_view name() const override { return "online"; }
    void update(float elapsedSeconds) override;
    void onClose() override { keepOptions(); }

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] net::Party party() const;
    /// Runs `work`, and says why if the network refuses it.
    void tryNetwork(const std::function<void()>& work);
    void hostGame();
    void lookNearby();
    void askForAddress();
    void askForPort();
    void joinByName(const std::string& typed);
    void join(const net::Address& address);
    void keepOptions();

    Borrowed<Services> services;
    Seats people_;
    storage::OnlineOptions options_;
    std::vector<packs::RuleSetName> ruleSets_;
    std::string ruleSet_;
    game::SharedContent content_;
    Menu menu_;
};

} // namespace twinwake::ui
