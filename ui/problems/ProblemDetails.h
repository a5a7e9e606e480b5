#pragma once

#include "sources/live/Problems.h"
#include "ui/widgets/TextView.h"

namespace podwright::ui {

/// The whole summary of the selected problem, and its evidence.
class ProblemDetails : public TextView
{
    Q_OBJECT

public:
    ProblemDetails();

    /// Stays where the reader is while the problem is the same one.
    void showProblem(const std::optional<sources::Problem> &problem);

protected:
    void rewrite() override;

private:
    QTextCursor paragraph(int spaceAbove);
    void writeProblem(const sources::Problem &problem);

    std::optional<sources::Problem> m_problem;
};

} // namespace podwright::ui
