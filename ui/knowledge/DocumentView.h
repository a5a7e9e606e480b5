#pragma once

#include "ui/knowledge/Markdown.h"
#include "ui/widgets/TextView.h"

#include <QTimer>

namespace podwright::ui {

/// A document to read. A long one is written a part at a time, so that the window goes on answering.
class DocumentView : public TextView
{
public:
    DocumentView();

    void setPassages(const QList<Passage> &passages);

protected:
    void rewrite() override;

private:
    void writeSome();
    void writePassage(qsizetype index);

    QList<Passage> m_passages;
    qsizetype m_written = 0;
    QTimer m_more;
};

} // namespace podwright::ui
