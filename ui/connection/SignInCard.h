#pragma once

#include "ui/widgets/Card.h"

namespace podwright::ui {

class Badge;
class SignInMonitor;

/// Shows what a credential plugin says for as long as it waits, and is hidden otherwise.
class SignInCard : public Card
{
    Q_OBJECT

public:
    explicit SignInCard(SignInMonitor *monitor);

private:
    class Words;
    void refresh();

    SignInMonitor *m_monitor;
    Badge *m_title;
    Words *m_words;
};

} // namespace podwright::ui
