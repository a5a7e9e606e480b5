#pragma once

#include "ui/diagnosis/ChainWords.h"

#include <QRectF>

namespace podwright::ui {

/// The fonts of a chain's picture, and the sizes that follow from them.
struct ChainStyle
{
    ChainStyle();

    QFont small = scaledFont(0.88);
    QFont state = scaledFont(0.88, QFont::DemiBold);
    QFont name = scaledFont(1, QFont::DemiBold);
    QFont field = codeFont();
    qreal line = 0; // The height of one.
    qreal padding = 0;
};

struct PlacedCard
{
    int card = 0;        // Its index in the chain.
    qsizetype from = -1; // The placed card that its arrow leaves. None at the start of a band.
    QRectF box;
    bool isRepeat = false;
};

struct ChainLayout
{
    QList<PlacedCard> cards;
    qreal height = 0;
};

/// Left to right, within `width`. A branch that is too long goes on in a band below, which repeats its last card.
/// `field` goes on the origin's card.
ChainLayout layOutChain(const QList<ChainCard> &chain, const QString &field, qreal width, const ChainStyle &style);

} // namespace podwright::ui
