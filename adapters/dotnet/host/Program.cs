// Answers the adapter protocol from a built DOTween.dll or EffekseerCore.dll. The arguments are "dotween" or
// "editor", the library, and the editor's renames.
global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Reflection;
global using System.Text.Json;
global using System.Text.Json.Nodes;
using Easecheck;
using Easecheck.Dotween;
using Easecheck.Editor;

// The stand-ins for Unity's types are in this assembly, whichever Unity module is asked for.
AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
    wanted.Name.StartsWith("UnityEngine", StringComparison.Ordinal) ? typeof(Protocol).Assembly : null;
Protocol.Serve(() => args[0] == "editor"
    ? EditorOps.Open(Protocol.Load(args[1]), args[2..])
    : DotweenOps.Open(Protocol.Load(args[1])));
