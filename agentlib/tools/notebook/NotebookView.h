// A notebook as Read shows it: each cell under its id, with its output.
#pragma once

#include "agentlib/tools/notebook/Notebook.h"

namespace sadna {

struct NotebookView {
    struct Picture {
        qint64 line = 0; // of the text, from 1
        QByteArray base64;
    };

    QByteArray text;
    QList<Picture> pictures;
};

NotebookView viewOf(const Notebook &notebook);

} // namespace sadna
