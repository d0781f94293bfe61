/* "Settling", step 2, and "New things": what enters at the sources. */
#pragma once

#include "reference/falling.h"

void ref_refill(RefSettling *settling);
