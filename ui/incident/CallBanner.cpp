#include "ui/incident/CallBanner.h"

#include "ui/incident/IncidentPage.h"
#include "ui/incident/StatusCard.h"

#include <QPushButton>

namespace podwright::ui {

CallBanner::CallBanner()
{
    identify(this, "call", tr("News of another incident"));
    connect(addButton("answerCall", tr("Show")), &QPushButton::clicked, this, [this] {
        hide();
        if (m_page)
            emit answered(m_page);
    });
}

void CallBanner::call(IncidentPage *page)
{
    m_page = page;
    const StatusCard *status = page->status();
    // Only the page itself can say that all is well now.
    report({.message = status->heading(), .detail = status->sentence()},
           status->mark() == Mark::Done ? Mark::Info : status->mark());
}

void CallBanner::withdraw(const IncidentPage *page)
{
    if (page == m_page)
        hide();
}

} // namespace podwright::ui
