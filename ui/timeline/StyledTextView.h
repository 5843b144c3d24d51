// Read-only text whose document is built on another thread, so that a large one does not stall the window.
#pragma once

#include "ui/LatestResult.h"
#include "ui/timeline/AnsiText.h"

#include <QPlainTextEdit>

namespace sadna {

class StyledTextView : public QPlainTextEdit
{
public:
    explicit StyledTextView(QWidget *parent = nullptr);

    // `produce` runs on another thread, and again when the theme changes.
    void setSource(const std::function<StyledText()> &produce);

private:
    void rebuild();

    std::function<StyledText()> m_produce;
    std::shared_ptr<QTextDocument> m_document;
    LatestResult m_building;
};

} // namespace sadna
