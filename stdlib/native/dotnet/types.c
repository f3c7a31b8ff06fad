/* For the plugs that search all of a program's types. */
#include "kiln/abi.h"

uint32_t kiln_dotnet_type_count(void)
{
    return kiln_program.type_count;
}
